@import java.util.List
@import java.util.function.Function
@import kingmaker.arena.match.analysis.Mistake
@param List<Mistake> lapses
@param Function<Mistake, String> link
<ul class="lapses">
  @for(Mistake lapse : lapses)
    <li><a href="${link.apply(lapse)}">Game ${lapse.game()}, move ${lapse.number()}</a> <span>${lapse.text()}</span></li>
  @endfor
</ul>
