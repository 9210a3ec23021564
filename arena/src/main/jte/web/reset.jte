@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param Account account
!{FormView form = page.form(page.sent().action());}
@template.web.part.layout(page = page, title = "New password", body = @`
  <section class="card narrow">
    <h2>Choose a new password</h2>
    <p>Your username is <b>${account.username()}</b>.</p>
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      @template.web.part.newPassword(form = form, label = "New password")
      <button class="primary">Set the password</button>
    `)
  </section>
`)
