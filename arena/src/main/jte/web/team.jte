@import java.util.*
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.ladder.Leaderboard
@import kingmaker.arena.server.web.RatingPlots
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.GameSummary
@import kingmaker.arena.store.Team
@param PageContext page
@param String name
@param Optional<Team> team
@param Boolean inside
@param Optional<Leaderboard.Row> row
@param List<GameSummary> games
@template.web.part.layout(page = page, title = name, body = @`
  <div class="spread">
    <h2><bdi>${name}</bdi> <span class="tag">${team.map(found -> found.disqualified() ? found.whyOut() : found.activeNumber() == 0 ? "no bot yet" : "version " + found.activeNumber()).orElse("staff bot")}</span></h2>
    @if(inside)<a class="button" href="${Links.entry(page.competition(), team.get())}">Versions and grade</a>@endif
  </div>
  @if(row.isPresent() && row.get().games() > 0)
    @template.web.part.standing(page = page, row = row.get(), version = team.map(Team::activeNumber).orElse(0))
  @endif
  @if(row.isPresent() && !row.get().history().isEmpty())
    <section class="card" id="history">
      <h2>History</h2>
      @template.report.plot(plot = RatingPlots.of(row.get()), label = "Elo and its interval by the number of games played")
    </section>
  @endif
  <section class="card">
    <h2>Latest games@if(team.isPresent()) <small>of all its versions</small>@endif</h2>
    @if(games.isEmpty())
      <p class="empty">No games on the ladder yet.</p>
    @else
      @template.web.part.gameRows(page = page, stage = Stage.LADDER, games = games, query = Links.query("team", name))
      <p><a href="${Links.games(page.competition(), Stage.LADDER, name)}">All its ladder games</a>@if(page.competition().phase().finalHasBegun()) · <a href="${Links.games(page.competition(), Stage.FINAL, name)}">Its games in the final</a>@endif</p>
    @endif
  </section>
`)
