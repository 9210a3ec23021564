package kingmaker.arena.match.games;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;

/** One line to a game's program. It holds all that the answer depends on. */
record GameRequest(
    String type,
    String variant,
    int players,
    Map<String, Object> options,
    Optional<String> position,
    Optional<String> move,
    Optional<Integer> seat) {
  private static final int QUOTED = 2000;

  /** What is asked for. */
  enum Question {
    START,
    READ,
    PLAY,
    RESIGN,
    EXPLAIN,
    SHOW
  }

  static GameRequest of(Question type, Rules rules) {
    return new GameRequest(
        type.name().toLowerCase(Locale.ROOT),
        rules.variant(),
        rules.players(),
        new GameOptions(rules.options(), rules.numbers()).all(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  GameRequest in(String text) {
    return new GameRequest(type, variant, players, options, Optional.of(text), move, seat);
  }

  GameRequest withMove(String text) {
    return new GameRequest(type, variant, players, options, position, Optional.of(text), seat);
  }

  GameRequest seenBy(int viewer) {
    return new GameRequest(type, variant, players, options, position, move, Optional.of(viewer));
  }

  /** Returns words that continue "the game failed". */
  String describe() {
    return "when asked to "
        + type
        + move.map(text -> " \"" + Printable.excerpt(text, QUOTED) + '"').orElse("")
        + position.map(text -> ", in the position " + Printable.excerpt(text, QUOTED)).orElse("");
  }
}
