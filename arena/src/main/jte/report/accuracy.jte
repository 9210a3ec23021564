@import java.util.function.Function
@import kingmaker.arena.match.analysis.Accuracy
@import kingmaker.arena.match.analysis.WinDepths
@import kingmaker.arena.match.analysis.Mistake
@import kingmaker.arena.match.analysis.AnalysisSentences
@import kingmaker.arena.report.site.Labels
@param Accuracy bot
@param Function<Mistake, String> link
<p>${AnalysisSentences.soundMoves("It", bot)} ${bot.critical() == 0 ? "" : AnalysisSentences.blunders(bot)}</p>
@if(bot.blunders() > 0)
  <div class="pair">
    @if(bot.wins().missed() > 0)
      <div class="part" id="missed">
        <h3>Missed wins</h3>
        <p>${AnalysisSentences.missedWins(bot.wins())}</p>
        <table class="bars">
          <thead><tr><th class="left">Plies</th><th class="left" colspan="2">Share missed</th><th>Missed</th><th>Had</th></tr></thead>
          @for(WinDepths.Band band : bot.wins().bands())
            <tr>
              <td class="left">${band.label()}</td>
              <td class="drawing"><svg class="bar" aria-hidden="true"><rect class="lost" width="${Labels.percent(band.missed(), band.had())}" height="100%"/></svg></td>
              <td class="muted">${Labels.percent(band.missed(), band.had())}</td>
              <td>${Labels.count(band.missed())}</td>
              <td>${Labels.count(band.had())}</td>
            </tr>
          @endfor
        </table>
      </div>
    @endif
    @if(!bot.clearest().isEmpty())
      <div class="part" id="clearest">
        <h3>Where to look</h3>
        <p>These blunders take the least foresight to avoid.</p>
        @template.report.mistakes(mistakes = bot.clearest(), link = link)
      </div>
    @endif
  </div>
@endif
@if(bot.unfinishedWins() > 0)
  <div class="part" id="unfinished">
    <h3>Unfinished wins</h3>
    <p>${AnalysisSentences.unfinishedWins(bot)}</p>
    @template.report.mistakes(mistakes = bot.unfinished(), link = link)
  </div>
@endif
<p class="muted">${AnalysisSentences.ACCURACY}</p>
