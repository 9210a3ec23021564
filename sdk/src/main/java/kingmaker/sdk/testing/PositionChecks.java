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
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;

/** Checks a position's notation, hash, ranks and board. */
final class PositionChecks {
  private final Rules rules;
  private final Map<Long, State> byHash = new HashMap<>();
  private List<Tile> tiles = List.of();

  PositionChecks(Rules rules) {
    this.rules = rules;
  }

  void check(State state, boolean notationShowsAll) {
    requireEqual(state.players(), rules.players(), "players()");
    require(state.seat() >= 0 && state.seat() < state.players(), "seat() must be one of the seats");
    requireEqual(state.isOver(), state.outcome().isPresent(), "isOver(), given outcome(),");
    checkRanks(state.ranksIfDrawn(), "ranksIfDrawn()");
    if (state.isOver()) {
      Outcome outcome = state.outcome().orElseThrow();
      checkRanks(outcome.ranks(), "the outcome's ranks");
      require(!outcome.reason().isBlank(), "an outcome must have a reason");
    }
    checkBoard(state.board());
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
      requireRefusal(() -> rules.parse(text), "parse(\"" + text + "\")");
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

  private static void checkParsed(State parsed, State state) {
    requireEqual(parsed.players(), state.players(), "players() after parse()");
    requireEqual(parsed.seat(), state.seat(), "seat() after parse()");
    requireEqual(parsed.ply(), state.ply(), "ply() after parse()");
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
    if (tiles.isEmpty()) {
      tiles = board.tiles();
      checkTiles();
    }
    require(board.tiles().equals(tiles), "the board's tiles must stay the same");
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

  private void checkTiles() {
    require(!tiles.isEmpty(), "the board must have tiles");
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
