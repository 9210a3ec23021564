@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.competition.Phase
@param Competition competition
@param String notice
@if(competition.phase() == Phase.FROZEN)
  <p class="notice">The deadline has passed. The final begins once extensions have ended and the last uploads are checked.</p>
@elseif(competition.phase() == Phase.OPEN && competition.paused())
  <p class="notice">The organiser has paused the ladder. Uploads are still taken.</p>
@elseif(!notice.isEmpty())
  <p class="notice">${notice}</p>
@endif
