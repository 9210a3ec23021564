@import kingmaker.arena.report.site.Axis
@import kingmaker.arena.report.site.Labels
@param Axis axis
@param double low
@param double elo
@param double high
<svg class="interval" role="img" aria-label="${Labels.interval(low, high)}">
  <line class="grid" x2="100%" y1="50%" y2="50%"/>
  <line class="range" x1="${axis.across(low)}%" x2="${axis.across(high)}%" y1="50%" y2="50%"/>
  <circle cx="${axis.across(elo)}%" cy="50%" r="4.5"/>
</svg>
