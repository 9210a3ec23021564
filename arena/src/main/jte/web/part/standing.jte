@import kingmaker.arena.server.ladder.Leaderboard
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.server.web.GameQuery
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Leaderboard.Row row
@param int version
<dl class="figures">
  <div class="card"><dt>Place on the ladder</dt><dd>${row.rank()}</dd></div>
  <div class="card"><dt>Elo</dt><dd>${Math.round(row.elo())} <small>${Labels.interval(row.eloLow(), row.eloHigh())}</small></dd></div>
  <div class="card"><dt>${version == 0 ? "Won" : "Version " + version + ": won"}, drawn, lost</dt><dd><a href="${Links.games(page.competition(), row, "win")}">${row.wins()}</a> · <a href="${Links.games(page.competition(), row, "draw")}">${row.draws()}</a> · <a href="${Links.games(page.competition(), row, "loss")}">${row.losses()}</a></dd></div>
  <div class="card"><dt>Forfeits</dt><dd>@if(row.forfeits() > 0)<a id="forfeits" class="bad count" href="${Links.games(page.competition(), row, GameQuery.FORFEIT)}">${row.forfeits()}</a>@else 0@endif</dd></div>
</dl>
