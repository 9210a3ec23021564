@import java.util.List
@import java.util.Optional
@import java.util.stream.Collectors
@import kingmaker.arena.match.analysis.AccuracyByBot
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.Bar
@import kingmaker.arena.report.site.PageHeading
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.report.site.Plot
@import kingmaker.arena.report.site.VersionProgress
@import kingmaker.arena.tournament.format.Scheduler
@import kingmaker.arena.util.text.Printable
@import kingmaker.arena.util.text.Words
@param PageHeading heading
@param Standings standings
@param Scheduler scheduler
@param Integer voidGames
@param Plot ratings
@param Optional<AccuracyByBot> tallies
@param List<Bar> endings
@param List<VersionProgress> versions
!{String summary = scheduler.summary().stream().map(Printable::line).collect(Collectors.joining("\n"));}
!{boolean drawn = !scheduler.bracket().isEmpty() || scheduler.llrCurve().isPresent() || scheduler.tuningCourse().isPresent();}
@template.report.page(heading = heading, section = "overview", body = @`
  <dl class="figures">
    <div class="card"><dt>First place</dt><dd><bdi>${standings.games() == 0 ? "–" : Labels.name(standings.rows().get(0))}</bdi></dd></div>
    <div class="card"><dt>Bots</dt><dd>${Labels.count(standings.rows().size())}</dd></div>
    <div class="card"><dt>Rated games</dt><dd><a href="games.html">${Labels.count(standings.games())}</a></dd></div>
    <div class="card"><dt>Forfeits</dt><dd><a href="${Labels.games("result", "forfeited")}">${Labels.count(standings.rows().stream().mapToLong(Standings.Row::forfeits).sum())}</a></dd></div>
  </dl>
  @if(voidGames > 0)
    <p class="notice">Not rated: <a href="${Labels.games("ending", "void")}">${Words.count(voidGames, "void game")}</a>, in which no bot started or the machine kept stalling.</p>
  @elseif(standings.games() == 0)
    <p class="notice">No games have been played yet.</p>
  @endif
  @if(standings.games() > 0)
    @for(String warning : standings.warnings())
      <p class="notice">Warning: ${Printable.line(warning)}</p>
    @endfor
  @endif
  @template.report.formatProgress(scheduler = scheduler, summary = summary, link = name -> Labels.games("bot", name))
  @for(VersionProgress progress : versions)
    @template.report.versions(progress = progress)
  @endfor
  @template.report.standings(standings = standings, summary = drawn ? "" : summary, link = Labels::page)
  @if(standings.games() > 0)
    @if(tallies.isPresent())
      @template.report.accuracies(standings = standings, tallies = tallies.get())
    @endif
    <div class="${standings.rows().size() > 6 && standings.rows().size() <= 24 ? "stack" : "pair"}">
      @template.report.cross(standings = standings)
      <section class="card" id="ratings">
        <h2>Ratings as the games came in</h2>
        @template.report.plot(plot = ratings, label = "Elo by the number of games played")
      </section>
    </div>
    <div class="pair">
      <section class="card" id="endings">
        <h2>Endings</h2>
        @template.report.bars(bars = endings, link = ending -> Labels.games("ending", ending))
      </section>
      <section class="card" id="seats">
        <h2>Seat advantage</h2>
        <table>
          <thead><tr><th class="left">Seat</th><th class="left">Won, drawn, lost</th><th></th><th>Score</th></tr></thead>
          @for(Standings.Seat seat : standings.seats())
            <tr>
              <td class="left">${seat.seat()}</td>
              @template.report.record(wins = seat.wins(), draws = seat.draws(), losses = seat.losses())
              <td><b>${Labels.percent(seat.score(), 1)}</b></td>
            </tr>
          @endfor
        </table>
        <p class="muted">The score is against the other seats. A fair seat scores 50%.</p>
      </section>
    </div>
  @endif
`)
