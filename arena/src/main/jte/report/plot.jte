@import kingmaker.arena.report.site.Axis
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.report.site.Plot
@param Plot plot
@param String label
!{Axis x = plot.x(); Axis y = plot.y();}
<div class="plot">
  <svg role="img" aria-label="${label}">
    @for(long tick : y.ticks())
      <line class="grid" x2="100%" y1="${y.down(tick)}%" y2="${y.down(tick)}%"/>
      <text class="side-tick" x="-8" y="${y.down(tick)}%" dy="4">${tick}</text>
    @endfor
    @for(long tick : x.ticks())
      <text x="${x.across(tick)}%" y="100%" dy="18">${Labels.count(tick)}</text>
    @endfor
    <text x="50%" y="100%" dy="36">${plot.unit()}</text>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      @for(Plot.Line line : plot.lines())
        <polyline class="${line.style()}" points="${Plot.path(line, x, y)}"/>
      @endfor
    </svg>
  </svg>
</div>
<ul class="legend">
  @for(int i = plot.lines().size() - 1; i >= 0; i--)
    !{Plot.Line line = plot.lines().get(i);}
    @if(!line.label().isEmpty())
      <li><svg aria-hidden="true"><polyline class="${line.style()}" points="1,6 25,6"/></svg><span class="name">${line.label()}</span></li>
    @endif
  @endfor
</ul>
