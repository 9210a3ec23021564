@import java.util.List
@import java.util.function.UnaryOperator
@import kingmaker.arena.report.site.Bar
@import kingmaker.arena.report.site.Labels
@param List<Bar> bars
@param UnaryOperator<String> link = null
!{long all = bars.stream().mapToLong(Bar::count).sum();}
<table class="bars">
  @for(Bar bar : bars)
    <tr>
      <td class="left">
        @if(link == null)
          ${bar.label()}
        @else
          <a href="${link.apply(bar.label())}">${bar.label()}</a>
        @endif
      </td>
      <td class="drawing"><svg class="bar" aria-hidden="true"><rect class="won" width="${Labels.percent(bar.count(), all)}" height="100%"/></svg></td>
      <td>${Labels.count(bar.count())}</td>
      <td class="muted">${Labels.percent(bar.count(), all)}</td>
    </tr>
  @endfor
</table>
