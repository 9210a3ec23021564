package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;
import static kingmaker.sdk.testing.ContractViolation.requireEqual;
import static kingmaker.sdk.testing.ContractViolation.requireRefusal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.State;

/**
 * Checks that the list of moves, the legality check, play and the move codes agree with each other.
 */
final class MoveChecks {
  static final String NO_RANDOMNESS =
      "The rules must use no random numbers and no changing variables: the referee draws chance"
          + " moves, such as dice and cards";

  private static final int PROBES = 6;
  private static final List<String> ODD_TEXTS =
      List.of(
          "", " ", "pass", "-", "0", "z99", "a0-a0", "\0", "%s", "\uD83D\uDC51", "x".repeat(999));

  private final Random random;
  private final MoveList codes = new MoveList();

  /**
   * Moves that were legal in other positions, and so are the most likely to be accepted wrongly.
   */
  private final List<String> seen = new ArrayList<>();

  MoveChecks(Random random) {
    this.random = random;
  }

  void check(State state) {
    String position = state.position();
    List<String> legal = List.copyOf(state.legalMoves());
    require(
        legal.isEmpty() == state.isOver(),
        "legalMoves() must be empty when the game is over, and only then");
    checkListed(state, legal);
    checkCodes(state, legal);
    if (state.isOver()) {
      checkRefused(state, State.RESIGN);
    } else {
      seen.add(any(legal));
    }
    for (int probe = 0; probe < PROBES; probe++) {
      String text = nearMiss(probe, legal.isEmpty() ? seen : legal);
      if (Collections.binarySearch(legal, text) < 0) {
        checkRefused(state, text);
      }
    }
    require(
        state.position().equals(position) && state.legalMoves().equals(legal),
        "a state must not change when a move is played from it");
  }

  private static void checkListed(State state, List<String> legal) {
    String previous = "";
    for (String move : legal) {
      if (move.compareTo(previous) <= 0) {
        throw new ContractViolation(
            "legalMoves() must be sorted as text, each move once: " + legal);
      }
      if (move.equals(State.RESIGN) || move.chars().anyMatch(Character::isWhitespace)) {
        throw new ContractViolation(
            "a listed move must be one word other than resign, not \"" + move + '"');
      }
      Optional<String> objection = state.whyIllegal(move);
      if (objection.isPresent()) {
        throw new ContractViolation(
            move + " is listed as legal, but whyIllegal() says: " + objection.get());
      }
      previous = move;
    }
  }

  private void checkCodes(State state, List<String> legal) {
    state.generate(codes);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < codes.size(); i++) {
      texts.add(state.moveText(codes.get(i)));
    }
    Collections.sort(texts);
    requireEqual(texts, legal, "the sorted text of the codes from generate()");
    if (!legal.isEmpty()) {
      int code = codes.get(random.nextInt(codes.size()));
      String move = state.moveText(code);
      State byText = state.play(move);
      String again = state.play(move).position();
      require(
          again.equals(byText.position()),
          "the move %s led to \"%s\", and then to \"%s\". %s"
              .formatted(move, byText.position(), again, NO_RANDOMNESS));
      State byCode = state.playCode(code);
      requireEqual(
          byCode.position(), byText.position(), "the position from playCode() for " + move);
      requireEqual(byCode.hash(), byText.hash(), "the hash from playCode() for " + move);
      requireEqual(byCode.outcome(), byText.outcome(), "the outcome from playCode() for " + move);
    }
  }

  private static void checkRefused(State state, String text) {
    String quoted = '"' + text + '"';
    String reason = state.whyIllegal(text).orElse("");
    require(!reason.isBlank(), quoted + " is not listed as legal, but whyIllegal() has no reason");
    String thrown = requireRefusal(() -> state.play(text), "play(" + quoted + ")");
    requireEqual(thrown, reason, "the message of that RulesException");
  }

  private String nearMiss(int kind, List<String> models) {
    String model = any(models);
    String other = any(seen);
    int cut = random.nextInt(model.length() + 1);
    return switch (kind) {
      case 0 -> any(ODD_TEXTS);
      case 1 -> random.nextBoolean() ? model + " " : model.toUpperCase(Locale.ROOT);
      case 2 -> model.substring(0, cut);
      case 3, 4 -> model.substring(0, cut) + other.substring(Math.min(cut, other.length()));
      default -> other;
    };
  }

  private String any(List<String> texts) {
    return texts.get(random.nextInt(texts.size()));
  }
}
