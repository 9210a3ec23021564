@import java.util.List
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String live
@template.web.part.layout(page = page, title = "Projector", tab = "projector", scripts = List.of("projector"), body = @`
  <div class="projector">
    <div class="stage" data-latest="${page.at("/latest")}">
      <div class="players" data-part="players"></div>
      <div data-part="board"><p class="card empty">Games are played here as they finish.</p></div>
      <p class="caption" data-part="caption"></p>
    </div>
    $unsafe{live}
  </div>
`)
