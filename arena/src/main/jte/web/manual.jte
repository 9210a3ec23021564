@import java.util.List
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String html
@param String title
@template.web.part.layout(page = page, title = title, scripts = html.contains("data-diagram") ? List.of("diagrams") : List.<String>of(), body = @`
  <article class="card markdown reading">$unsafe{html}</article>
  <p class="reading"><a href="/manual">All pages of the manual</a></p>
`)
