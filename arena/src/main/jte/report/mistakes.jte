@import java.util.List
@import java.util.function.Function
@import kingmaker.arena.match.analysis.Mistake
@param List<Mistake> mistakes
@param Function<Mistake, String> link
<ul class="mistakes">
  @for(Mistake mistake : mistakes)
    <li><a href="${link.apply(mistake)}">Game ${mistake.game()}, move ${mistake.number()}</a> <span>${mistake.text()}</span></li>
  @endfor
</ul>
