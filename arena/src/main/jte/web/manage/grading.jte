@import kingmaker.arena.server.competition.Phase
@import kingmaker.arena.server.web.PageContext
@param PageContext page
!{boolean released = page.competition().progress().gradesReleased();}
@if(!page.competition().settings().thresholds().isEmpty())
  <section class="card" id="grades">
    <h2>Grades <span class="tag ${released ? "active" : "pending"}">${released ? "released" : "hidden from teams"}</span></h2>
    <p>Each team is graded once its own deadline has passed. Open a team to grade it sooner, give it more rounds or adjust its mark.</p>
    <div class="row">
      @if(page.actor().isOrganiser())
        @template.web.part.action(page = page, action = page.at(released ? "/grades/hide" : "/grades/release"), label = released ? "Hide the grades" : "Release the grades")
      @endif
      @if(page.competition().phase() != Phase.OPEN)
        @template.web.part.action(page = page, action = page.at("/grades/complete"), label = "Grade incomplete marks again")
      @endif
    </div>
  </section>
@endif
