@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String html
@param String file
@template.web.part.layout(page = page, title = "Download", body = @`
  <section class="card reading">
    <h2>Download Kingmaker</h2>
    @if(file.isEmpty())
      <p class="notice">This server was started without the rest of its release, so it has no archive to offer. Ask the organiser for one.</p>
    @else
      <p>It checks your bot and plays matches on your own machine. This is the version that the site runs, and one archive fits every system.</p>
      <p><a class="button primary" href="/download/${file}">${file}</a></p>
    @endif
    <p>Steps for <a href="#windows">Windows</a>, <a href="#macos">macOS</a> and <a href="#linux">Linux</a>.</p>
  </section>
  <article class="card markdown reading">$unsafe{html}</article>
`)
