@import kingmaker.arena.report.site.Labels
@param int wins
@param int draws
@param int losses
!{int games = wins + draws + losses;}
<td class="drawing">
  <svg class="bar" aria-hidden="true">
    <rect class="lost" width="100%" height="100%"/>
    <rect class="drawn" width="${Labels.percent(wins + draws, games)}" height="100%"/>
    <rect class="won" width="${Labels.percent(wins, games)}" height="100%"/>
  </svg>
</td>
<td>${wins} · ${draws} · ${losses}</td>
