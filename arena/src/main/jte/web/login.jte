@import java.util.Map
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String next
!{FormView form = page.form("/login", Map.of("next", next));}
@template.web.part.layout(page = page, title = "Log in", body = @`
  <section class="card narrow">
    <h2>Log in</h2>
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      <input type="hidden" name="next" value="${form.get("next")}">
      @template.web.part.field(form = form, name = "username", label = "Username", fill = "username", required = true)
      @template.web.part.field(form = form, name = "password", label = "Password", type = "password", fill = "current-password", required = true)
      <button class="primary">Log in</button>
    `)
    <p class="muted">New here? <a href="/join">Join with a code</a>. If you have forgotten your password, ask the organiser for a reset link.</p>
  </section>
`)
