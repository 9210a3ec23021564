@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String html
@template.web.part.layout(page = page, title = "Guide", tab = "guide", body = @`
  <section class="card reading">
    @template.web.part.starters(page = page)
    <p class="row">
      <a class="button" href="${page.at("/rules")}">Read the rules</a>
      <a class="button" href="/download">Download Kingmaker</a>
      @if(page.own().isPresent())
        <a class="button" href="${Links.entry(page.competition(), page.own().get())}">Upload a bot</a>
      @else
        <a class="button" href="/join">Join with your code</a>
      @endif
    </p>
  </section>
  <article class="card markdown reading">$unsafe{html}</article>
`)
