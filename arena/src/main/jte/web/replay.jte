@import java.util.List
@import kingmaker.arena.match.records.GameRecord
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param GameRecord game
@param Stage stage
@template.web.part.layout(page = page, title = "Game " + game.fixture().id(), tab = "games", scripts = List.of("replay"), body = @`
  <section data-replay="${Links.game(page.competition(), stage, game.fixture().id())}/data" hidden>
    <nav class="pager" aria-label="Games">
      <h2>Game ${game.fixture().id()} <span class="tag">${stage.toString()}</span></h2>
      <a class="button" href="${Links.games(page.competition(), stage, "")}">List</a>
    </nav>
    @template.report.viewer()
  </section>
`)
