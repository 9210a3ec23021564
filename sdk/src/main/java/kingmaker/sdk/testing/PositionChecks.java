package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;
import static kingmaker.sdk.testing.ContractViolation.requireEqual;
import static kingmaker.sdk.testing.ContractViolation.requireRefusal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.Board.Tile;
import kingmaker.sdk.game.Chance;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;
import org.jspecify.annotations.Nullable;

/** Checks a position's notation, hash, ranks and board. */
final class PositionChecks {
  private static final String PYTHON_REFUSAL =
      " (in Python, from_position() must raise ValueError)";

  private final Rules rules;
  private final Map<Long, State> byHash = new HashMap<>();
  private @Nullable List<Tile> firstTiles;

  PositionChecks(Rules rules) {
    this.rules = rules;
  }

  void check(State state, boolean notationShowsAll) {
    requireEqual(state.players(), rules.players(), "players()");
    if (state.seat() == State.CHANCE) {
      checkChance(state);
    } else {
      require(
          state.seat() >= 0 && state.seat() < state.players(), "seat() must be one of the seats");
    }
    checkScores(state.seatScores());
    requireEqual(state.isOver(), state.outcome().isPresent(), "isOver(), given outcome(),");
    checkRanks(state.ranksIfDrawn(), "ranksIfDrawn()");
    if (state.isOver()) {
      Outcome outcome = state.outcome().orElseThrow();
      checkRanks(outcome.ranks(), "the outcome's ranks");
      require(!outcome.reason().isBlank(), "an outcome must have a reason");
    }
    checkBoard(state.board());
    require(!state.description().isBlank(), "the text for people must not be blank");
    for (int seat = 0; rules.has(Trait.HIDDEN_INFORMATION) && seat < state.players(); seat++) {
      Board seen = state.boardSeenBy(seat);
      if (!seen.tiles().isEmpty()) {
        checkBoard(seen);
      }
    }
    requireEqual(state.position().lines().count(), 1L, "the number of lines in position()");
    State parsed = rules.parse(state.position());
    requireEqual(parsed.position(), state.position(), "position() after parse()");
    if (notationShowsAll) {
      checkParsed(parsed, state);
      checkHash(state);
    }
  }

  void checkMalformedTexts(String position) {
    for (String text : List.of("", "?! ?! ?!")) {
      requireRefusal(() -> rules.parse(text), "parse(\"" + text + "\")", PYTHON_REFUSAL);
    }
    for (int cut = 0; cut < position.length(); cut++) {
      String text = position.substring(0, cut) + position.substring(cut + 1);
      try {
        rules.parse(text);
      } catch (RuntimeException e) {
        require(
            e instanceof RulesException,
            "parse(\"" + text + "\") may throw only RulesException, but threw " + e);
      }
    }
  }

  private void checkChance(State state) {
    require(rules.has(Trait.CHANCE), "a chance move needs the trait " + Trait.CHANCE);
    if (!state.isOver()) {
      // Drawing checks the weights.
      require(state.legalMoves().contains(Chance.draw(state, 0)), "a draw must be a legal move");
    }
  }

  private void checkScores(List<Double> scores) {
    if (rules.has(Trait.SCORES)) {
      require(
          scores.size() == rules.players() && scores.stream().allMatch(Double::isFinite),
          "seatScores() must give each seat a finite score, but gives " + scores);
    } else {
      require(scores.isEmpty(), "seatScores() needs the trait " + Trait.SCORES);
    }
  }

  private void checkParsed(State parsed, State state) {
    requireEqual(parsed.players(), state.players(), "players() after parse()");
    requireEqual(parsed.seat(), state.seat(), "seat() after parse()");
    requireEqual(
        parsed.ply(), rules.game().notationHasPly() ? state.ply() : 0, "ply() after parse()");
    requireEqual(parsed.seatScores(), state.seatScores(), "seatScores() after parse()");
    if (state.seat() == State.CHANCE) {
      requireEqual(parsed.chanceWeights(), state.chanceWeights(), "chanceWeights() after parse()");
    }
    requireEqual(parsed.legalMoves(), state.legalMoves(), "legalMoves() after parse()");
    requireEqual(first(parsed), first(state), "who ranks first after parse()");
    requireEqual(parsed.hash(), state.hash(), "hash() after parse()");
    require(parsed.repeats(state) && state.repeats(parsed), "repeats() must hold after parse()");
  }

  /** Notation need not show in what order seats went out, so only first place is compared. */
  private static Optional<List<Boolean>> first(State state) {
    return state.outcome().map(outcome -> outcome.ranks().stream().map(rank -> rank == 1).toList());
  }

  private void checkHash(State state) {
    State earlier = byHash.putIfAbsent(state.hash(), state);
    if (earlier != null) {
      require(
          earlier.seat() == state.seat()
              && new HashSet<>(earlier.board().pieces())
                  .equals(new HashSet<>(state.board().pieces()))
              && earlier.repeats(state),
          "hash() must differ from that of \"" + earlier.position() + '"');
    }
  }

  private void checkRanks(List<Integer> ranks, String what) {
    requireEqual(ranks.size(), rules.players(), "the size of " + what);
    int[] order = ranks.stream().mapToInt(Integer::intValue).toArray();
    requireEqual(ranks, Outcome.ranksOf(order), what + ", as 1 plus the seats that did better,");
  }

  private void checkBoard(Board board) {
    List<Tile> tiles = board.tiles();
    if (firstTiles == null) {
      firstTiles = tiles;
      checkTiles(tiles);
    }
    require(tiles.equals(firstTiles), "the board's tiles must stay the same");
    BitSet taken = new BitSet();
    for (Piece piece : board.pieces()) {
      require(piece.tile() >= 0 && piece.tile() < tiles.size(), "a piece must stand on a tile");
      require(!taken.get(piece.tile()), "a tile must hold at most one piece");
      taken.set(piece.tile());
      require(
          piece.seat() >= Board.NOBODY && piece.seat() < rules.players(),
          "a piece must belong to a seat or to nobody");
      require(
          !piece.kind().isBlank() && piece.kind().chars().noneMatch(Character::isUpperCase),
          "a piece's kind must be a lower-case word");
      require(
          !Character.isWhitespace(piece.symbol()) && !Character.isISOControl(piece.symbol()),
          "a piece's symbol must be visible");
    }
  }

  private static void checkTiles(List<Tile> tiles) {
    Set<String> names = new HashSet<>();
    Set<List<Integer>> places = new HashSet<>();
    for (Tile tile : tiles) {
      require(
          tile.file() >= 0 && tile.rank() >= 0 && tile.level() >= 0,
          "file, rank and level must not be negative: " + tile);
      require(
          names.add(tile.name()) && places.add(List.of(tile.file(), tile.rank())),
          "each tile must have its own name and place: " + tile);
    }
  }
}
