@import kingmaker.arena.server.competition.CompetitionSettings
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.EntryView
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Challenge
@import kingmaker.arena.util.text.Printable
@param PageContext page
@param EntryView entry
@param String here
!{CompetitionSettings settings = page.competition().settings();}
<section class="card" id="challenges">
  <h2>Challenges <small id="quota">${entry.challengesLeft()} of ${settings.quotas().challengesPerDay()} left for 24 hours</small></h2>
  <p class="muted">The active version plays a staff bot once from each seat. The games are unrated, and no other team sees them.</p>
  @if(entry.mayChange())
    @template.web.part.post(page = page, action = here + "/challenges", look = "row", body = @`
      @for(CompetitionSettings.StaffBot bot : settings.visibleStaff())
        <button name="opponent" value="${bot.name()}" disabled="${entry.challengesLeft() == 0 || entry.team().activeNumber() == 0}">Challenge <bdi>${bot.name()}</bdi></button>
      @endfor
    `)
  @endif
  @for(var each : entry.challenges().entrySet())
    !{Challenge challenge = each.getKey();}
    <div class="item">
      <p><b>Version ${challenge.versionNumber()} against <bdi>${challenge.opponent()}</bdi></b> <small>${page.time(challenge.requested())}</small>@if(!challenge.finished()) <span class="tag pending">waiting</span>@endif</p>
      @if(!challenge.problem().isEmpty())<p class="bad">${Printable.line(challenge.problem())}</p>@endif
      @template.web.part.gameRows(page = page, stage = Stage.CHALLENGES, games = each.getValue(), query = Links.query("team", entry.team().name()))
    </div>
  @endfor
  @if(!entry.challenges().isEmpty())<p><a href="${Links.games(page.competition(), Stage.CHALLENGES, entry.team().name())}">All games of challenges</a></p>@endif
</section>
