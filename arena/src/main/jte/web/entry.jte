@import java.util.List
@import kingmaker.arena.server.competition.CompetitionSettings
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.EntryView
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@import kingmaker.arena.util.text.Words
@param PageContext page
@param EntryView entry
!{String here = Links.entry(page.competition(), entry.team()); CompetitionSettings settings = page.competition().settings();}
@template.web.part.layout(page = page, title = entry.team().name(), tab = entry.member() ? "entry" : "manage", body = @`
  <div class="spread">
    <h2><bdi>${entry.team().name()}</bdi> <small id="deadline">Deadline: ${entry.details().deadline().toString()}${entry.details().extended() ? " (extended)" : ""}</small></h2>
    <p class="row">
      <a class="button" href="${Links.bot(page.competition(), entry.team().name())}">Rating history</a>
      <a class="button" href="${Links.games(page.competition(), Stage.LADDER, entry.team().name())}">Games and logs</a>
    </p>
  </div>
  @if(entry.closed().isPresent())<p class="notice" id="closed">${entry.closed().get()} ${entry.details().disqualification().orElse("")}</p>@endif
  <div class="pair">
    @if(entry.mayChange())
      <section class="card">
        <h2>Upload a bot</h2>
        @if(entry.overdue())
          <p class="notice" id="late">Your deadline has passed. Late uploads are taken until ${settings.late().end(entry.details().deadline()).toString()}. A late version loses ${settings.late().percentADay().toPlainString()}% of its points for each day that has begun, and does not play in the final. You can make an earlier version active again until then.</p>
        @endif
        @template.web.part.post(page = page, action = here + "/versions", look = "row ends", file = true, body = @`
          <label class="field">A zip or one source file, up to ${settings.quotas().uploadMb()} MB<input type="file" name="file" required data-most-bytes="${settings.quotas().uploadBytes()}"></label>
          <button class="primary">Upload</button>
        `)
        <p class="muted">A version that passes its check ${entry.overdue() ? "is the one that is graded" : "plays at once"}. One that fails leaves the last good one playing.</p>
        @template.web.part.starters(page = page)
        <p>New here? Read <a href="${page.at("/rules")}">the rules</a>, and follow <a href="${page.at("/guide")}">the guide</a>.</p>
      </section>
    @endif
    <section class="card" id="members">
      <h2>Members</h2>
      @for(Account person : entry.details().members())
        <div class="spread">
          <p><bdi>${person.name()}</bdi> <small>${person.username()}</small></p>
          @if(page.actor().isOrganiser())
            <div class="row">
              @if(!person.organiser())@template.web.part.resetButton(page = page, person = person)@endif
              <a class="button small" href="${page.at("/members/" + person.id())}">Move or withdraw</a>
              @template.web.part.action(page = page, action = here + "/members/" + person.id() + "/remove", label = "Remove", look = "small danger")
            </div>
          @endif
        </div>
      @else
        <p class="muted">Nobody has joined yet.</p>
      @endfor
      @if(entry.closed().isEmpty() && !entry.overdue() && entry.details().members().size() < settings.quotas().teamSize())
        <p class="muted">A team has up to ${Words.count(settings.quotas().teamSize(), "member")}. Teammates <a href="/join">join</a> with this code:</p>
        <code class="secret">${entry.details().code()}</code>
      @endif
    </section>
    @if(page.isStaff())
      @template.web.entry.rulings(page = page, entry = entry, here = here)
    @endif
  </div>
  <div id="live" class="stack" data-live="${here}" data-every="${entry.refreshMs()}">
    @if(entry.standing().isPresent() && entry.standing().get().games() > 0)
      @template.web.part.standing(page = page, row = entry.standing().get(), version = entry.team().activeNumber())
    @endif
    @template.web.entry.versions(page = page, entry = entry, here = here)
    @if(entry.accuracy().isPresent())
      @template.web.entry.accuracy(page = page, reading = entry.accuracy().get(), version = entry.team().activeNumber())
    @endif
    @if(settings.quotas().challengesPerDay() > 0 && !settings.visibleStaff().isEmpty())
      @template.web.entry.challenges(page = page, entry = entry, here = here)
    @endif
    @if(entry.grade().isPresent())
      @template.web.entry.grade(page = page, grade = entry.grade().get(), team = entry.team())
    @endif
  </div>
`)
