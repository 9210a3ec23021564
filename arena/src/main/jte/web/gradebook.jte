@import kingmaker.arena.server.competition.Gradebooks
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Gradebooks.Filled filled
@param String file
@template.web.part.layout(page = page, title = "Gradebook", tab = "manage", body = @`
  <section class="card">
    <h2>The gradebook is filled</h2>
    @for(String warning : filled.file().warnings())<p class="notice">Note that ${warning}</p>@endfor
    @if(!filled.problems().isEmpty())
      <p class="notice">Check the people below before you import it. To fill a blank cell, correct or add the person on <a href="${page.at("/roster")}">the roster</a> and fill the gradebook again, or copy the mark from <a href="${page.at("/grades.csv")}">the grade sheet</a>.</p>
    @endif
    <p class="row"><a class="button primary" href="data:text/csv;base64,${file}" download="gradebook.csv">Download gradebook.csv</a> <a class="button" href="${page.at("/manage")}">Back to Manage</a></p>
    @for(String note : filled.notes())<p class="muted">${note}</p>@endfor
    @if(!filled.problems().isEmpty())
      <ul>
        @for(String problem : filled.problems())<li>${problem}</li>@endfor
      </ul>
    @endif
  </section>
`)
