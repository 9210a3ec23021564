@import java.util.List
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param List<Account> assistants
!{FormView form = page.form(page.at("/assistants"));}
@template.web.part.layout(page = page, title = "Assistants", tab = "manage", body = @`
  <section class="card" id="assistants">
    <h2>Assistants <small>${assistants.size()}</small></h2>
    <p class="muted">An assistant sees every team's code, games and grade in this competition, grants extensions, and answers disputes about marks. Only organisers change the settings and the roster.</p>
    @for(Account person : assistants)
      <div class="item spread">
        <p class="wrap"><b><bdi>${person.name()}</bdi></b> <small>${person.username()}</small></p>
        @template.web.part.action(page = page, action = form.action() + "/" + person.id() + "/remove", label = "Remove", look = "small danger")
      </div>
    @endfor
  </section>
  <div class="pair top">
    <section class="card">
      <h2>Invite by a link</h2>
      <p>Each link admits one assistant, with a new account or their own.</p>
      @template.web.part.action(page = page, action = form.action() + "/link", label = "Make a link", look = "primary")
    </section>
    <section class="card">
      <h2>Add someone with an account</h2>
      @template.web.part.post(page = page, action = form.action(), look = "row ends", body = @`
        @template.web.part.field(form = form, name = "username", label = "Username", required = true)
        <button>Add the assistant</button>
      `)
    </section>
  </div>
`)
