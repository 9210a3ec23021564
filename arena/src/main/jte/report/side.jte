@import java.util.function.UnaryOperator
@import kingmaker.arena.tournament.format.BracketMatch
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.util.text.Printable
@param BracketMatch match
@param BracketMatch.Side side
@param UnaryOperator<String> link
@if(side == null)
  <p class="entrant"><small></small><span class="muted">${match.bye() ? "bye" : "not yet known"}</span></p>
@else
  !{String name = Printable.line(side.name());}
  <p class="entrant${side.name().equals(match.winner()) ? " through" : ""}">
    <small title="Seed">${side.seed()}</small>
    <a class="name" href="${link.apply(name)}">${name}</a>
    <span>${match.bye() ? "" : Labels.number(side.points())}</span>
  </p>
@endif
