@import java.util.List
@import java.util.Map
@import java.util.Optional
@import java.util.stream.IntStream
@import kingmaker.arena.server.ladder.BrowserGame
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.sdk.game.Rules
@import kingmaker.sdk.game.Trait
@param PageContext page
@param List<Rules> games
@param Map<String, List<String>> bots
@param Optional<BrowserGame> current
!{FormView form = page.form(page.at("/play"));}
@template.web.part.layout(page = page, title = "Play", tab = "play", body = @`
  <section class="card narrow">
    <h2>Play against a bot</h2>
    @if(current.isPresent())
      <p class="notice"><a href="${page.at("/play/" + current.get().id())}">Go back to your game</a> of ${current.get().view().rules().game().title()}. Starting another ends it.</p>
    @endif
    <p class="muted">You have no clock. The game is not rated or stored.</p>
    @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
      @template.web.part.select(form = form, name = "game", label = "Game", choices = games.stream().map(rules -> rules.game().id()).toList(), words = id -> games.stream().map(Rules::game).filter(game -> game.id().equals(id)).findAny().orElseThrow().title())
      @for(Rules rules : games)
        <fieldset class="stack" data-when="game=${rules.game().id()}">
          @template.web.part.select(form = form, name = "opponent", label = "Opponent", choices = bots.get(rules.game().id()))
          @template.web.part.select(form = form, name = "seat", label = "Your seat", choices = IntStream.range(0, rules.players()).boxed().toList(), words = seat -> seat.equals("0") && rules.start().seat() == 0 && !rules.has(Trait.SIMULTANEOUS_MOVES) ? "Seat 0, which moves first" : "Seat " + seat)
        </fieldset>
      @endfor
      <button class="primary">Start the game</button>
    `)
  </section>
`)
