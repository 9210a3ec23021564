@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.competition.Phase
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.ManageView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param ManageView view
!{Competition competition = page.competition(); boolean paused = competition.progress().finalPaused(); boolean stopped = competition.progress().finalStopped(); boolean begun = competition.phase().finalHasBegun();}
<section class="card" id="final">
  <h2>The final @if(paused || stopped)<span class="tag pending">${stopped ? "stopped" : "paused"}</span>@endif</h2>
  @if(begun && view.finalTable().isPresent())
    <p><a href="${page.at("/final")}">Played: ${Labels.count(view.finalTable().get().played())} of at most ${Labels.count(view.finalTable().get().games())} games</a></p>
  @endif
  @if(competition.phase() != Phase.FINISHED)<p>${view.estimate().toString()}</p>@endif
  @if(page.actor().isOrganiser())
    <div class="row">
      @if(paused || stopped)
        @template.web.part.action(page = page, action = page.at("/final/resume"), label = "Resume the final")
      @elseif(competition.phase() != Phase.FINISHED)
        @template.web.part.action(page = page, action = page.at("/final/pause"), label = begun ? "Pause the final" : "Hold the final back")
      @endif
      @if(competition.phase() == Phase.FINAL)
        @template.web.part.action(page = page, action = page.at("/final/stop"), label = "Stop the final", look = "danger")
      @endif
      @if(begun)
        @template.web.part.action(page = page, action = page.at("/final/restart"), label = "Play the final again", look = "danger")
      @endif
    </div>
    @if(begun)
      !{FormView length = page.form(page.at("/final/rounds"), competition.settings().form());}
      @template.web.part.post(page = page, action = length.action(), look = "row ends", body = @`
        @template.web.part.field(form = length, name = "rounds", label = "Rounds", type = "number")
        @if(competition.settings().finalFormat().equals("round-robin"))
          @template.web.part.field(form = length, name = "games_per_bot", label = "Or games for each bot", type = "number")
        @endif
        <button>Change the length</button>
      `)
    @endif
  @endif
</section>
