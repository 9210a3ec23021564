@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Competition source
!{FormView form = page.form(page.at("/copy"));}
@template.web.part.layout(page = page, title = "Copy", tab = "manage", body = @`
  <section class="card question">
    <h2>Copy <bdi>${source.title()}</bdi></h2>
    <p>The copy gets the settings, the description, the staff bots and the files. It has no games, grades, rulings or announcements. This competition stays as it is.</p>
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      @template.web.part.field(form = form, name = "title", label = "Title of the copy", required = true)
      @template.web.part.field(form = form, name = "deadline", label = "Deadline (" + source.settings().deadline().zone() + ")", type = "datetime-local", required = true)
      @template.web.part.tick(form = form, name = "people", label = "Also copy the assistants, the roster, the teams and their active bots")
      <p class="muted">Tick this for a second round with the same class. Leave it for next year's class. A disqualified team is copied without its bot.</p>
      <button class="primary">Make the copy</button>
    `)
  </section>
`)
