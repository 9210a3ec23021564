@import java.util.Map
@import java.util.function.Function
@import java.util.function.ToIntFunction
@import java.util.stream.DoubleStream
@import kingmaker.arena.rating.RateBy
@import kingmaker.arena.rating.RatingOptions
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.Axis
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.tournament.standings.Figures
@param Standings standings
@param String summary
@param Function<Standings.Row, String> link
@param ToIntFunction<Standings.Row> place = null
@param Map<String, String> tags = java.util.Map.of()
!{Axis axis = Axis.around(standings.rows().stream().filter(row -> row.games() > 0).flatMapToDouble(row -> DoubleStream.of(row.eloLow(), row.eloHigh())));}
!{RatingOptions options = standings.options(); boolean grouped = standings.groups().size() > 1;}
<section class="card" id="standings">
  <h2>Standings</h2>
  <div class="scroll tall" tabindex="0">
    <table>
      <thead>
        <tr>
          <th>#</th><th class="left">Bot</th>
          @if(grouped)<th>Group</th>@endif
          <th>Elo</th><th class="left" colspan="2">95% interval</th><th>Points</th>
          @for(RatingOptions.Column column : options.columns())<th>${Labels.heading(column)}</th>@endfor
          <th>Games</th><th>Won</th><th>Drawn</th><th>Lost</th><th>Forfeits</th><th>LOS</th>
        </tr>
      </thead>
      <tbody>
        @for(Standings.Row row : standings.rows())
          <tr>
            !{int rank = place == null ? row.rank() : place.applyAsInt(row);}
            <td>@if(rank > 0)<span class="rank place-${row.games() == 0 ? 0 : rank}">${rank}</span>@endif</td>
            <th class="left"><a class="name" href="${link.apply(row)}" title="${Labels.name(row)}">${Labels.name(row)}</a>@if(tags.containsKey(row.name())) <span class="tag">${tags.get(row.name())}</span>@endif</th>
            @if(grouped)<td>${row.group() == 0 ? "" : "" + row.group()}</td>@endif
            <td><b>${Labels.elo(row)}</b></td>
            <td class="drawing">
              @if(row.games() > 0)
                @template.report.interval(axis = axis, low = row.eloLow(), elo = row.elo(), high = row.eloHigh())
              @endif
            </td>
            <td class="muted"><span class="wide">${Labels.interval(row)}</span></td>
            <td><b>${Labels.number(row.points())}</b></td>
            @for(RatingOptions.Column column : options.columns())<td>${Labels.value(column, row)}</td>@endfor
            <td>${row.games()}</td><td>${row.wins()}</td><td>${row.draws()}</td><td>${row.losses()}</td>
            <td class="${row.forfeits() > 0 ? "bad" : null}">${row.forfeits()}</td>
            <td>${row.los() == null ? "" : Figures.likelihood(row.los())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="muted">
    LOS is the likelihood that a bot is stronger than the next one.
    @if(options.rateBy() == RateBy.WINS)
      Rated by wins: only the winner beats other seats, and a forfeit is below them.
    @endif
    @if(options.kFactor() != null)
      Elo is classic, with K = ${Labels.number(options.kFactor())}.
    @endif
    @if(options.points() != null)
      A win, a draw and a loss earn ${Labels.number(options.points().win())}, ${Labels.number(options.points().draw())} and ${Labels.number(options.points().loss())} points.
    @endif
    @if(options.finalOrder().isEmpty())
      Ranked by ${options.order() == RatingOptions.Order.ELO ? "Elo" : options.order() == RatingOptions.Order.SCORE ? "total score" : "points"}.
    @endif
  </p>
  @if(!summary.isEmpty())<p class="summary muted">${summary}</p>@endif
</section>
