@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
!{FormView form = page.form("/join");}
@template.web.part.layout(page = page, title = "Join", body = @`
  <section class="card narrow">
    <h2>Join a competition</h2>
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      @template.web.part.field(form = form, name = "code", label = "Code", usual = "ABCD-EFGH-JKMN", required = true, hint = "The organiser's code starts a new team. A teammate's code puts you in theirs.")
      <button class="primary">Continue</button>
    `)
  </section>
`)
