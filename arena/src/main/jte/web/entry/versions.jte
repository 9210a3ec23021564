@import kingmaker.arena.server.web.EntryView
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Version
@import kingmaker.arena.util.text.Printable
@param PageContext page
@param EntryView entry
@param String here
<section class="card" id="versions">
  <h2>Versions</h2>
  @for(Version version : entry.versions())
    !{Version.Findings found = version.findings(); boolean newest = version == entry.versions().get(0);}
    <div class="item" id="version-${version.number()}">
      <div class="spread">
        <p>
          <b>Version ${version.number()}</b>
          <span class="tag ${version.state().toString()}">${version.state().toString()}</span>
          @if(version.active())<span class="tag active">active</span>@endif
          @if(entry.isLate(version))<span class="tag failed">late</span>@endif
          @if(version.state() == Version.State.PASSED)<a href="${page.at("/games") + Links.query("team", entry.team().name(), "version", "" + version.number())}">Its games</a>@endif
          <br><small><a href="${here}/versions/${version.id()}" title="Download"><bdi>${version.fileName()}</bdi></a> · ${page.time(version.received())} · <bdi>${version.uploader()}</bdi>@if(!found.summary().isEmpty()) · ${Printable.line(found.summary())}@endif</small>
        </p>
        @if(entry.mayChange() && version.state() == Version.State.PASSED && !version.active())
          @template.web.part.action(page = page, action = here + "/versions/" + version.id() + "/activate", label = "Make active", look = "small")
        @endif
      </div>
      @if(version.state() == Version.State.PENDING)
        <p class="muted">It is being built and checked. The verdict appears here by itself.</p>
      @else
        <details id="findings-${version.number()}" open="${newest}">
          <summary>${found.buildOutput().isEmpty() ? "Verdict" : "Verdict and build output"}</summary>
          <div class="stack">
            <pre class="verdict-text">${Printable.block(found.verdict())}</pre>
            @if(!entry.checkGames(version).isEmpty())
              <p class="row">
                The check's replays and full logs:
                @for(var game : entry.checkGames(version))
                  <a class="button small${game.forfeited() ? " danger" : ""}" href="${here}/versions/${version.id()}/check/${game.number()}">Game ${game.number()}${game.forfeited() ? ": forfeit" : ""}</a>
                @endfor
              </p>
            @endif
            @if(!found.buildOutput().isEmpty())<pre class="build-output">${Printable.block(found.buildOutput())}</pre>@endif
          </div>
        </details>
      @endif
    </div>
  @else
    <p class="empty">Nothing is uploaded yet.@if(entry.mayChange()) A starter plays as it is, so try one first.@endif</p>
  @endfor
</section>
