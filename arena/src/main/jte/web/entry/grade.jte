@import kingmaker.arena.store.GradeRelease
@import kingmaker.arena.report.grading.Mark
@import kingmaker.arena.server.competition.Grades
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Team
@import kingmaker.arena.util.text.Words
@param PageContext page
@param Grades.Grade grade
@param Team team

<section class="card" id="grade">
  <h2>Grade <small>${!grade.shown() ? "from games after the deadline" + (page.competition().progress().gradeRelease() == GradeRelease.HIDDEN ? ", shown once released" : "") : grade.points().toPlainString() + " of " + grade.maxPoints().toPlainString() + " points" + (grade.status() == Mark.Status.GRADED ? "" : " (" + grade.status() + ")")}</small></h2>
  <div class="scroll">
    <table>
      <thead><tr><th class="left">Against</th><th>Needed</th><th>Scored</th><th>Worth</th><td></td></tr></thead>
      @for(Grades.Line line : grade.lines())
        <tr>
          <th class="left"><span class="name">${line.opponent()}</span></th>
          <td>${line.percent().toPlainString()}%</td>
          <td>${line.score().map(score -> score.percent() + "%").orElse("–")}</td>
          <td>${line.points().toPlainString()}</td>
          <td>@if(line.score().isPresent())<span class="tag ${line.reached() ? "passed" : "failed"}">${line.reached() ? "reached" : "missed"}</span>@endif</td>
        </tr>
      @endfor
    </table>
  </div>
  @for(String note : grade.notes())<p class="muted">${note}</p>@endfor
  @if(page.competition().settings().late().hours() > 0 && !grade.shown())
    <p class="muted">Uploads are taken for ${Words.count(page.competition().settings().late().hours(), "hour")} after the deadline. A late version loses ${page.competition().settings().late().percentADay().toPlainString()}% of its points for each day that has begun, and does not play in the final. You can make an earlier version active again.</p>
  @endif
  @if(grade.shown())<p><a href="${Links.games(page.competition(), Stage.GRADING, team.name())}">The grading games</a></p>@endif
</section>
