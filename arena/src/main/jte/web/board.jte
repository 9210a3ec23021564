@import java.util.List
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String id
@template.web.part.layout(page = page, title = "Play", tab = "play", scripts = List.of("play"), body = @`
  <div class="viewer playing" data-game-url="${page.at("/play/" + id + "/view")}">
    <div class="stage">
      <div data-part="board"></div>
      <div class="choices" data-part="choices"></div>
    </div>
    <div class="side card">
      <p class="verdict" data-part="status" aria-live="polite"></p>
      <ul class="seats" data-part="seats"></ul>
      <p class="muted" data-part="notes"></p>
      @template.web.part.post(page = page, action = page.at("/play/" + id + "/moves"), body = @`
        <p class="muted" data-part="hint"></p>
        <fieldset class="row">
          <select aria-label="Legal moves"></select>
          <button>Move</button>
          <button type="button" class="danger" data-part="resign">Resign</button>
        </fieldset>
      `)
      <p data-part="again" hidden><a class="button primary" href="${page.at("/play")}">New game</a></p>
      <ol class="moves" data-part="moves"></ol>
    </div>
  </div>
`)
