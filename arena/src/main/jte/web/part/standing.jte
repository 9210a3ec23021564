@import kingmaker.arena.server.ladder.Leaderboard
@import kingmaker.arena.report.site.Labels
@param Leaderboard.Row row
<dl class="figures">
  <div class="card"><dt>Place on the ladder</dt><dd>${row.rank()}</dd></div>
  <div class="card"><dt>Elo</dt><dd>${Math.round(row.elo())} <small>${Labels.interval(row.eloLow(), row.eloHigh())}</small></dd></div>
  <div class="card"><dt>Won, drawn, lost</dt><dd>${row.wins()} · ${row.draws()} · ${row.losses()}</dd></div>
  <div class="card"><dt>Forfeits</dt><dd class="${row.forfeits() > 0 ? "bad" : null}">${row.forfeits()}</dd></div>
</dl>
