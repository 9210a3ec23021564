@import kingmaker.arena.store.Team
@import kingmaker.arena.store.Version
@param Team team
@param Version latest
@if(team.disqualified())
  <span class="tag failed">${team.whyOut()}</span>
@elseif(latest == null)
  <span class="tag">no bot yet</span>
@else
  @if(team.activeNumber() > 0)<span class="tag active">version ${team.activeNumber()}</span>@endif
  @if(latest.state() != Version.State.PASSED)<span class="tag ${latest.state().toString()}">upload ${latest.number()} ${latest.state().toString()}</span>@endif
@endif
