@import kingmaker.arena.server.competition.RosterPreview
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param RosterPreview preview
@param String key
@template.web.part.layout(page = page, title = "Preview of the roster", tab = "manage", body = @`
  <section class="card question" id="preview">
    <h2>Preview of the roster</h2>
    <p>${preview.changesNothing() ? "This file changes nothing." : "Nothing has changed yet."} Added: ${preview.added().size()}. Changed: ${preview.changed().size()}. Not in the file: ${preview.gone().size()}. The same: ${preview.same()}.</p>
    <p class="muted">${preview.columns()}</p>
    @for(String warning : preview.warnings())<p class="notice">${warning}</p>@endfor
    @template.web.roster.lines(id = "changed", heading = "Changed", lines = preview.changed())
    @template.web.roster.lines(id = "gone", heading = "Not in the file", lines = preview.gone())
    @template.web.roster.lines(id = "added", heading = "Added", lines = preview.added())
    @template.web.part.post(page = page, action = page.at("/roster/apply"), look = "stack", body = @`
      <input type="hidden" name="preview" value="${key}">
      @if(!preview.gone().isEmpty())
        @template.web.part.tick(form = page.sent(), name = "withdraw", label = "Withdraw those who are not in the file")
        <p class="muted">Without the tick they stay. With it they leave the roster, their teams and the grade sheet.</p>
      @endif
      @if(!preview.gone().isEmpty() || !preview.changed().isEmpty())<p class="muted">A team that nobody is left in does not play. Uploads stay with their teams.</p>@endif
      <p class="row">
        @if(!preview.changesNothing())<button class="primary">${preview.changed().isEmpty() && preview.gone().isEmpty() ? "Make the links" : "Apply the changes"}</button>@endif
        <a class="button" href="${page.at("/roster")}">Cancel</a>
      </p>
    `)
  </section>
`)
