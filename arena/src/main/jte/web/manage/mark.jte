@import java.util.List
@import kingmaker.arena.report.grading.Mark
@import kingmaker.arena.tournament.run.Classroom.Threshold
@param Mark mark
@param List<Threshold> thresholds
@if(mark == null)
  <span class="muted">not due</span>
@elseif(!mark.isFinal())
  <span class="tag pending">${mark.status().toString()}</span>
@else
  @if(mark.correction().penaltyPercent().signum() > 0)<span class="tag">late</span>@endif
  @if(mark.correction().adjustment().signum() != 0)<span class="tag">adjusted</span>@endif
  @if(mark.pointsLow(thresholds).compareTo(mark.pointsHigh(thresholds)) != 0)<small>${mark.pointsLow(thresholds).toPlainString()}&nbsp;to&nbsp;${mark.pointsHigh(thresholds).toPlainString()}</small>@endif
  <b>${mark.points(thresholds).toPlainString()}</b>
@endif
