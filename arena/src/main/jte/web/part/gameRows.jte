@import java.util.List
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.GameSummary
@import kingmaker.arena.store.SeatResult
@import kingmaker.arena.util.text.Words
@param PageContext page
@param Stage stage
@param List<GameSummary> games
@param String query = ""
<div class="game-rows">
  @for(GameSummary game : games)
    !{int first = game.ranks().indexOf(1); boolean isVoid = game.reason().equals("void"); boolean won = !isVoid && first >= 0 && game.result(first) == SeatResult.WIN;}
    <a href="${Links.game(page.competition(), stage, game.id()) + query}">
      <small>#${game.id()}</small>
      <span class="players">
        @for(int seat = 0; seat < game.players().size(); seat++)
          <span class="${won && seat == first ? "winner" : null}"><i class="dot seat-${seat}"></i><span class="name"><bdi>${game.names().get(seat)}</bdi>@if(game.versions().get(seat) > 0) <small title="Version">v${game.versions().get(seat)}</small>@endif@if(game.forfeited().contains(seat)) <small class="bad">forfeit</small>@endif</span></span>
        @endfor
      </span>
      <span class="name outcome">${game.superseded() ? "Superseded" : isVoid ? "Not rated" : won ? game.names().get(first) + " wins" : "Draw"}</span>
      <span class="tag${game.reason().equals("forfeit") ? " bad" : ""}">${game.reason()}</span>
      <small>${Words.count(game.plies(), "move")}</small>
    </a>
  @endfor
</div>
