@import java.util.Optional
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.ladder.FinalStandings
@import kingmaker.arena.server.ladder.Leaderboard
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.util.text.Words
@param Competition competition
@param String notice
@param Leaderboard board
@param Optional<FinalStandings> table
<section id="live" class="card" data-live="${Links.to(competition)}/live/leaders" data-every="2000">
  <h2>${table.isPresent() ? "Final" : "Leaderboard"} <small>${Words.count(table.map(FinalStandings::played).orElse(board.games()), "game")}</small></h2>
  @template.web.live.status(competition = competition, notice = notice)
  <table>
    @if(table.isPresent())
      @for(Standings.Row row : table.get().standings().rows().stream().limit(12).toList())
        !{int place = table.get().placeOf(row);}
        <tr><td>@if(place > 0)<span class="rank place-${place}">${place}</span>@endif</td><th class="left drawing"><span class="name">${row.name()}</span>@if(place == 0) <small>${table.get().status().get(row.name())}</small>@endif</th><td><b>${Labels.number(row.points())}</b></td><td class="muted">points</td></tr>
      @endfor
    @else
      @for(Leaderboard.Row row : board.rows().stream().filter(row -> row.games() > 0).limit(12).toList())
        <tr><td><span class="rank place-${row.rank()}">${row.rank()}</span></td><th class="left drawing"><span class="name">${row.name()}</span></th><td><b>${Math.round(row.elo())}</b></td><td class="muted">± ${Math.round((row.eloHigh() - row.eloLow()) / 2)}</td></tr>
      @endfor
    @endif
  </table>
</section>
