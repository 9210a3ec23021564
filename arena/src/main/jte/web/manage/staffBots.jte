@import java.util.List
@import java.util.Map
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Version
@import kingmaker.arena.util.text.Printable
@param PageContext page
@param Map<String, List<Version>> uploads
@if(!uploads.isEmpty())
  <section class="card" id="staff-bots">
    <h2>Your staff bots</h2>
    <p class="muted">A new version that passes its check plays at once, and the grading games against that bot are played again. To go back, upload the earlier file.</p>
    @for(Map.Entry<String, List<Version>> bot : uploads.entrySet())
      <div class="item stack">
        <p><b><bdi>${bot.getKey()}</bdi></b> <span class="tag">${page.competition().settings().hiddenNames().contains(bot.getKey()) ? "hidden" : "visible"}</span></p>
        @for(Version version : bot.getValue())
          <details open="${version == bot.getValue().get(0) && version.state() == Version.State.FAILED}">
            <summary>Version ${version.number()} <span class="tag ${version.state().toString()}">${version.state().toString()}</span> @if(version.active())<span class="tag active">active</span>@endif</summary>
            <p><a href="${Links.entry(page.competition(), version.team())}/versions/${version.id()}"><bdi>${version.fileName()}</bdi></a> <small>${page.time(version.received())}</small></p>
            <pre>${Printable.block((version.findings().verdict() + "\n" + version.findings().buildOutput()).strip())}</pre>
          </details>
        @endfor
        @if(page.actor().isOrganiser())
          @template.web.part.post(page = page, action = page.at("/staff/versions"), look = "row ends", file = true, body = @`
            <input type="hidden" name="bot" value="${bot.getKey()}">
            <label class="field">A zip or one source file<input type="file" name="file" required data-most-bytes="${page.competition().settings().quotas().uploadBytes()}"></label>
            <button>Upload the staff bot</button>
          `)
        @endif
      </div>
    @endfor
  </section>
@endif
