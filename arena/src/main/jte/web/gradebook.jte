@import kingmaker.arena.server.competition.Gradebooks
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Gradebooks.Filled filled
@param String file
@template.web.part.layout(page = page, title = "Gradebook", tab = "manage", body = @`
  <section class="card">
    <h2>The gradebook is filled</h2>
    @if(!filled.problems().isEmpty())
      <p class="notice">Some marks are unsure, and their cells are blank. Correct the person's id on the roster and fill it again, or copy the mark from <a href="${page.at("/grades.csv")}">the grade sheet</a>.</p>
      <ul>
        @for(String problem : filled.problems())<li>${problem}</li>@endfor
      </ul>
    @endif
    @for(String note : filled.notes())<p class="muted">${note}</p>@endfor
    <p class="row"><a class="button primary" href="data:text/csv;base64,${file}" download="gradebook.csv">Download gradebook.csv</a> <a class="button" href="${page.at("/manage")}">Back to Manage</a></p>
  </section>
`)
