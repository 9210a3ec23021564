@import java.util.List
@import java.util.function.Function
@import kingmaker.arena.match.analysis.Lapse
@param List<Lapse> lapses
@param Function<Lapse, String> link
<ul class="lapses">
  @for(Lapse lapse : lapses)
    <li><a href="${link.apply(lapse)}">Game ${lapse.game()}, move ${lapse.number()}</a> <span>${lapse.text()}</span></li>
  @endfor
</ul>
