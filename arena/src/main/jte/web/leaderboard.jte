@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String live
@template.web.part.layout(page = page, title = "Leaderboard", tab = "ladder", body = @`
  @if(!page.competition().settings().description().isEmpty())<p class="card summary">${page.competition().settings().description()}</p>@endif
  $unsafe{live}
`)
