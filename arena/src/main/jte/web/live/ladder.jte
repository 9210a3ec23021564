@import java.util.stream.DoubleStream
@import kingmaker.arena.report.site.Axis
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.ladder.Leaderboard
@import kingmaker.arena.server.web.RatingPlots
@import kingmaker.arena.server.web.GameQuery
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param Competition competition
@param String notice
@param Leaderboard board
!{Axis axis = Axis.around(board.rows().stream().filter(row -> row.games() > 0).flatMapToDouble(row -> DoubleStream.of(row.eloLow(), row.eloHigh())));}
!{boolean scored = board.rows().stream().anyMatch(row -> row.meanScore().isPresent());}
<div id="live" class="stack" data-live="${Links.to(competition)}/live/ladder" data-every="3000">
  <dl class="figures">
    <div class="card"><dt>State</dt><dd>${PageContext.phase(competition)}</dd></div>
    <div class="card"><dt>Teams on the ladder</dt><dd>${Labels.count(board.rows().stream().filter(row -> !row.staff()).count())}</dd></div>
    <div class="card"><dt>Rated games</dt><dd><a href="${Links.to(competition)}/games">${Labels.count(board.games())}</a></dd></div>
    <div class="card"><dt>Deadline</dt><dd class="text">${competition.settings().deadline().toString()}</dd></div>
  </dl>
  @if(competition.phase().finalHasBegun())
    <p class="notice">The ladder has ended. <a href="${Links.to(competition)}/final">See the final</a>.</p>
  @else
    @template.web.live.status(competition = competition, notice = notice)
  @endif
  <section class="card" id="standings">
    <h2>Leaderboard</h2>
    @if(board.rows().isEmpty())
      <p class="empty">No bot has entered yet.</p>
    @else
      <div class="scroll tall" tabindex="0">
        <table>
          <thead><tr><th>#</th><th class="left">Team</th><th>Elo</th><th class="left" colspan="2">95% interval</th>@if(scored)<th>Mean score</th>@endif<th>Games</th><th>Won</th><th>Drawn</th><th>Lost</th><th>Forfeits</th></tr></thead>
          <tbody>
            @for(Leaderboard.Row row : board.rows())
              <tr>
                <td><span class="rank place-${row.games() == 0 ? 0 : row.rank()}">${row.games() == 0 ? "–" : "" + row.rank()}</span></td>
                <th class="left"><span class="who"><a class="name" href="${Links.bot(competition, row.name())}">${row.name()}</a>@if(row.staff())<span class="tag">staff</span>@endif</span></th>
                @if(row.games() == 0)
                  <td>–</td><td class="drawing left muted" colspan="2">no games yet</td>
                @else
                  <td><b>${Math.round(row.elo())}</b></td>
                  <td class="drawing">@template.report.interval(axis = axis, low = row.eloLow(), elo = row.elo(), high = row.eloHigh())</td>
                  <td class="muted"><span class="wide">${Labels.interval(row.eloLow(), row.eloHigh())}</span></td>
                @endif
                @if(scored)<td>${row.meanScore().map(Labels::number).orElse("–")}</td>@endif
                <td>${row.games()}</td><td>${row.wins()}</td><td>${row.draws()}</td><td>${row.losses()}</td><td>@if(row.forfeits() > 0)<a class="bad count" href="${Links.games(competition, row, GameQuery.FORFEIT)}">${row.forfeits()}</a>@else 0@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      <p class="muted">The figures are those of each team's active version. Where intervals overlap widely, the order is not settled.</p>
    @endif
  </section>
  @if(board.rows().stream().anyMatch(row -> !row.history().isEmpty()))
    <section class="card" id="history">
      <h2>History</h2>
      @template.report.plot(plot = RatingPlots.ofLeaders(board), label = "The leaders' Elo by the number of games played")
    </section>
  @endif
</div>
