@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.competition.Phase
@param Competition competition
@param String notice
@if(competition.phase() == Phase.FROZEN && !competition.progress().finalPaused())
  <p class="notice">The deadline has passed. The final begins once the last uploads are checked, and any extension that it waits for has ended.</p>
@elseif(competition.phase() == Phase.OPEN && competition.paused())
  <p class="notice">The organiser has paused the ladder. Uploads are still taken.</p>
@elseif(!notice.isEmpty())
  <p class="notice">${notice}</p>
@endif
