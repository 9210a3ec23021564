@import java.util.List
@import java.util.function.UnaryOperator
@import kingmaker.arena.report.site.Plot
@import kingmaker.arena.tournament.format.BracketMatch
@import kingmaker.arena.tournament.format.Scheduler
@import kingmaker.arena.tournament.format.LlrCurve
@import kingmaker.arena.util.text.Printable
@param Scheduler scheduler
@param String summary
@param UnaryOperator<String> link
!{List<BracketMatch> bracket = scheduler.bracket(); LlrCurve curve = scheduler.llrCurve().orElse(null);}
@if(!bracket.isEmpty())
  !{int stages = bracket.get(bracket.size() - 1).stage();}
  <section class="card" id="course">
    <h2>Bracket</h2>
    <div class="bracket scroll">
      @for(int stage = 1; stage <= stages; stage++)
        <div class="round">
          <h3>${switch (stages - stage) { case 0 -> "Final"; case 1 -> "Semi-finals"; case 2 -> "Quarter-finals"; default -> "Last " + (2 << (stages - stage)); }}</h3>
          @for(BracketMatch match : bracket)
            @if(match.stage() == stage)
              <div class="slot">
                <div class="match">
                  @template.report.side(match = match, side = match.first(), link = link)
                  @template.report.side(match = match, side = match.second(), link = link)
                </div>
                <small>${Printable.line(match.note())}</small>
              </div>
            @endif
          @endfor
        </div>
      @endfor
    </div>
    <details><summary>In words</summary><p class="summary">${summary}</p></details>
  </section>
@elseif(curve != null)
  <section class="card" id="course">
    <h2>Sequential test</h2>
    <p class="summary">${summary}</p>
    @template.report.plot(plot = Plot.of(curve), label = "The log-likelihood ratio after each block")
  </section>
@elseif(scheduler.tuningCourse().isPresent())
  <section class="card" id="course">
    <h2>Tuning</h2>
    <p class="summary">${summary}</p>
    @template.report.plot(plot = Plot.of(scheduler.tuningCourse().get()), label = "The parameters after each round")
    <p class="muted">Each parameter is drawn from 0 at its min to 100 at its max.</p>
  </section>
@endif
