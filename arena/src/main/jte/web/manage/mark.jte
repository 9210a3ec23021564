@import java.util.List
@import kingmaker.arena.report.grading.Mark
@import kingmaker.arena.tournament.run.Classroom.Threshold
@param Mark mark
@param List<Threshold> thresholds
@if(mark == null)
  <small>not due</small>
@elseif(!mark.isFinal())
  <small class="bad">${mark.status().toString()}</small>
@else
  <b>${mark.points(thresholds).toPlainString()}</b>
  @if(mark.pointsLow(thresholds).compareTo(mark.pointsHigh(thresholds)) != 0)<br><small>${mark.pointsLow(thresholds).toPlainString()} to ${mark.pointsHigh(thresholds).toPlainString()}</small>@endif
  @if(mark.correction().penaltyPercent().signum() > 0)<br><small>late</small>@endif
  @if(mark.correction().adjustment().signum() != 0)<br><small>adjusted</small>@endif
@endif
