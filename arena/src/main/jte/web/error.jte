@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String title
@param String message
@template.web.part.layout(page = page, title = title, body = @`
  <section class="card narrow">
    <h2>${title}</h2>
    <p id="reason">${message}</p>
    <p><a href="/">All competitions</a></p>
  </section>
`)
