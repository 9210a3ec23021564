@import kingmaker.arena.report.grading.Mark
@import kingmaker.arena.server.competition.Grades
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.GradeRelease
@import kingmaker.arena.store.Team
@param PageContext page
@param Grades.Grade grade
@param Team team

<section class="card" id="grade">
  <h2>Grade <small>${!grade.shown() ? "from games after the deadline" + (page.competition().progress().gradeRelease() == GradeRelease.HIDDEN ? ", shown once released" : "") : grade.points().toPlainString() + " of " + grade.maxPoints().toPlainString() + " points" + (grade.status() == Mark.Status.GRADED ? "" : " (" + grade.status() + ")")}</small></h2>
  <div class="scroll">
    <table>
      <thead><tr><th class="left">Against</th><th>Needed</th><th>Scored</th><th>Worth</th></tr></thead>
      @for(Grades.Line line : grade.lines())
        <tr>
          <th class="left wrap"><bdi>${line.opponent()}</bdi></th>
          <td>${line.percent().toPlainString()}%</td>
          <td>${line.score().map(score -> score.percent() + "%").orElse("–")}@if(page.isStaff() && line.score().isPresent())<br><small title="95% interval">${line.score().get().percentLow() + " to " + line.score().get().percentHigh()}<br>in ${line.score().get().games()} games</small>@endif</td>
          <td>${line.points().toPlainString()}@if(line.score().isPresent())<br><span class="tag ${line.reached() ? "passed" : "failed"}">${line.reached() ? "reached" : "missed"}</span>@endif</td>
        </tr>
      @endfor
    </table>
  </div>
  @for(String note : grade.notes())<p class="muted">${note}</p>@endfor
  @if(grade.shown())<p><a href="${Links.games(page.competition(), Stage.GRADING, team.name())}">The grading games</a></p>@endif
</section>
