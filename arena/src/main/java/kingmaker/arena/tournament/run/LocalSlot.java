package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.sdk.game.State;

/** A game slot as one thread uses it, for games that all begin at {@code start}. */
public record LocalSlot(GameSlot gameSlot, State start) {
  PlayedGame play(GameSpec game, Map<Player, PreparedBot> bots) {
    List<PreparedBot> seated = new ArrayList<>(start.players());
    for (Player player : game.fixture().players()) {
      seated.add(Objects.requireNonNull(bots.get(player)));
    }
    return gameSlot.play(game, start, seated);
  }

  /** Plays a block's games in order. {@code afterGame} may throw, which drops the block. */
  public PlayedBlock playBlock(
      List<GameSpec> games, Map<Player, PreparedBot> bots, Consumer<PlayedGame> afterGame) {
    long began = System.nanoTime();
    List<PlayedGame> played = new ArrayList<>();
    for (GameSpec spec : games) {
      PlayedGame game = play(spec, bots);
      afterGame.accept(game);
      played.add(game);
    }
    return new PlayedBlock(played, (System.nanoTime() - began) / 1e9);
  }
}
