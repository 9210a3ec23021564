@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
!{FormView form = page.form(page.sent().action());}
@template.web.part.layout(page = page, title = "Set up", body = @`
  <section class="card narrow">
    <h2>Create the organiser</h2>
    <p>The organiser runs every competition on this site. This link works once.</p>
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      @template.web.part.newAccount(form = form)
      <button class="primary">Create the account</button>
    `)
  </section>
`)
