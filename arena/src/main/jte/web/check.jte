@import java.util.List
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Version
@param PageContext page
@param Version version
@param Long number
!{String team = Links.entry(page.competition(), version.team()); String title = "Check of version " + version.number() + ", game " + number;}
@template.web.part.layout(page = page, title = title, tab = "entry", scripts = List.of("replay"), body = @`
  <section data-replay="${team}/versions/${version.id()}/check/${number}/data" hidden>
    <nav class="pager" aria-label="Games">
      <h2>${title}</h2>
      <a class="button" href="${team}#version-${version.number()}">Versions</a>
    </nav>
    <p class="muted">The opponent moves at random. A check keeps its games short, and some start from the middle of a game.</p>
    @template.report.viewer()
  </section>
`)
