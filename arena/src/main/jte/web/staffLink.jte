@import kingmaker.arena.server.competition.Roles
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String link
@template.web.part.layout(page = page, title = "Link", body = @`
  <section class="card">
    <h2>Link for ${page.within().isPresent() ? "an assistant" : "an organiser"}</h2>
    <p>Send it to one person: whoever opens it gets the role. It works once within ${Roles.LINK_LIFE.toDays()} days, and is not shown again. If it goes astray, end it under <a href="/people">People</a>.</p>
    <code class="secret">${link}</code>
    @if(page.within().isPresent())<p><a href="${page.at("/assistants")}">Back to the assistants</a></p>@endif
  </section>
`)
