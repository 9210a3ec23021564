@import kingmaker.arena.server.competition.Accounts
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param Account account
@param String link
@template.web.part.layout(page = page, title = "Reset link", tab = "people", body = @`
  <section class="card">
    <h2>Reset link for <bdi>${account.name()}</bdi></h2>
    <p>The old password, logins and tokens of <b>${account.username()}</b> have ended. Send them this link, which works once within ${Accounts.RESET_LIFE.toDays()} days and is not shown again.</p>
    <code class="secret">${link}</code>
    <p><a href="/people">Back to all people</a></p>
  </section>
`)
