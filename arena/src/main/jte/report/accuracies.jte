@import kingmaker.arena.match.analysis.Accuracy
@import kingmaker.arena.match.analysis.AnalysisSentences
@import kingmaker.arena.match.analysis.AccuracyByBot
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.Labels
@param Standings standings
@param AccuracyByBot tallies
<section class="card" id="accuracy">
  <h2>Against perfect play</h2>
  <div class="scroll tall" tabindex="0">
    <table>
      <thead><tr><th class="left">Bot</th><th class="left" colspan="2">Accuracy</th><th>Sound</th><th>Critical</th><th>Missed wins</th><th>Shortest</th><th>Median</th></tr></thead>
      <tbody>
        @for(Standings.Row row : standings.rows())
          !{Accuracy bot = tallies.of(row.name());}
          <tr>
            <th class="left"><a class="name" href="${Labels.page(row)}#accuracy" title="${Labels.name(row)}">${Labels.name(row)}</a></th>
            <td><b>${bot.label()}</b></td>
            <td class="drawing">@if(bot.critical() > 0)<svg class="bar" aria-hidden="true"><rect class="won" width="${bot.label()}" height="100%"/></svg>@endif</td>
            <td>${Labels.count(bot.sound())}</td>
            <td>${Labels.count(bot.critical())}</td>
            <td>${Labels.count(bot.wins().missed())}</td>
            <td>${bot.wins().shortestMissed().map(String::valueOf).orElse("–")}</td>
            <td>${bot.wins().medianMissed().map(String::valueOf).orElse("–")}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="muted">${AnalysisSentences.ACCURACY} Shortest and Median are the depth of the missed wins, in plies.</p>
</section>
