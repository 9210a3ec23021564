@import kingmaker.arena.store.GradeRelease
@import kingmaker.arena.server.competition.Phase
@import kingmaker.arena.server.web.PageContext
@param PageContext page
!{boolean released = page.competition().gradesReleased(); boolean hidden = page.competition().progress().gradeRelease() == GradeRelease.HIDDEN;}
@if(!page.competition().settings().thresholds().isEmpty())
  <section class="card" id="grades">
    <h2>Grades <span class="tag ${released ? "active" : "pending"}">${released ? "released" : hidden ? "hidden from teams" : "released when the final begins"}</span></h2>
    <p>Each team is graded once its own deadline has passed. Open a team to grade it sooner, give it more rounds or adjust its mark.</p>
    <div class="row">
      @if(page.actor().isOrganiser())
        @template.web.part.action(page = page, action = page.at(hidden ? "/grades/release" : "/grades/hide"), label = hidden ? "Release the grades" : "Hide the grades")
      @endif
      @if(page.competition().phase() != Phase.OPEN)
        @template.web.part.action(page = page, action = page.at("/grades/complete"), label = "Grade incomplete marks again")
      @endif
    </div>
  </section>
@endif
