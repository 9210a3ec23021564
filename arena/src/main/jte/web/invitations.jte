@import kingmaker.arena.server.competition.Rosters
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.util.text.Words
@param PageContext page
@param Rosters.Imported imported
@param String prefix
@param String file
@template.web.part.layout(page = page, title = "Invitation links", tab = "manage", body = @`
  <section class="card">
    <h2>${Words.count(imported.links().size(), "invitation link")}</h2>
    <p class="notice">Save them now: they are not shown again. Each works once, so do not try one yourself.@if(imported.known() > 0) Already on the roster, and left alone: ${imported.known()}.@endif</p>
    @for(String warning : imported.warnings())
      <p class="notice">${warning}. If names look wrong, upload the roster again.</p>
    @endfor
    <p class="row"><a class="button primary" href="data:text/csv;base64,${file}" download="${page.competition().slug()}-invitations.csv">Download as CSV</a> <a class="button" href="${page.at("/roster")}">Back to the roster</a></p>
    @for(Rosters.Link link : imported.links())
      <div class="item">
        @template.web.part.invited(person = link.invitation())
        <code class="secret">${prefix}${link.secret()}</code>
      </div>
    @endfor
  </section>
`)
