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
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/** A game slot as one thread uses it, for games under one set of rules. */
public final class LocalSlot {
  private final GameSlot gameSlot;
  private final Rules rules;

  /** The start of the last game, which is usually that of the next. */
  private @Nullable State start;

  private String startPosition = "";

  LocalSlot(GameSlot gameSlot, Rules rules) {
    this.gameSlot = gameSlot;
    this.rules = rules;
  }

  public GameSlot gameSlot() {
    return gameSlot;
  }

  PlayedGame play(GameSpec game, Map<Player, PreparedBot> bots) {
    if (start == null || !startPosition.equals(game.conditions().start())) {
      startPosition = game.conditions().start();
      start = rules.parse(startPosition);
    }
    List<PreparedBot> seated = new ArrayList<>(rules.players());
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
