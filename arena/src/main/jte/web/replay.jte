@import java.util.List
@import kingmaker.arena.match.records.GameRecord
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.GameQuery
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param GameRecord game
@param GameQuery list
@param List<Integer> versions
!{Stage stage = list.stage();}
@template.web.part.layout(page = page, title = "Game " + game.fixture().id(), tab = "games", scripts = List.of("replay"), body = @`
  <section data-replay="${Links.game(page.competition(), stage, game.fixture().id())}/data" hidden>
    <nav class="pager" aria-label="Games">
      <h2>Game ${game.fixture().id()} <span class="tag">${stage.toString()}</span></h2>
      <a class="button" href="${page.at("/games") + list.from(list.filter().before())}">List</a>
    </nav>
    <p id="versions" class="row muted">
      @for(int seat = 0; seat < versions.size(); seat++)
        @if(versions.get(seat) > 0)<span class="name"><bdi>${game.fixture().names().get(seat)}</bdi>: version&nbsp;${versions.get(seat)}.</span>@endif
      @endfor
    </p>
    @template.report.viewer()
  </section>
`)
