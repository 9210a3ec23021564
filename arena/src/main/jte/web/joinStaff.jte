@import java.util.Optional
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Optional<Competition> competition
!{FormView form = page.form(page.sent().action());}
@template.web.part.layout(page = page, title = "Join", body = @`
  <section class="card narrow">
    <h2>@if(competition.isPresent())Assist in <bdi>${competition.get().title()}</bdi>@else Become an organiser@endif</h2>
    @if(page.actor().isSignedIn())<p>The role goes to the account that is logged in: <b><bdi>${page.actor().account().orElseThrow().username()}</bdi></b>.</p>@endif
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      @if(!page.actor().isSignedIn())
        @template.web.part.newAccount(form = form)
      @endif
      <button class="primary">Accept</button>
    `)
    @if(!page.actor().isSignedIn())
      <p class="muted">Have an account? <a href="/login${Links.query("next", form.action())}">Log in first</a>.</p>
    @endif
  </section>
`)
