package kingmaker.arena.bot.manual;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.BoardText;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;

/**
 * A position in a page of rules. It is a fenced code block whose first line is {@code diagram} and
 * any of {@code variant=NAME}, {@code position="TEXT"} (else the start), {@code from=TILE} (marks
 * the moves from there) and {@code move=MOVE} (an arrow). The block's content is replaced by {@link
 * #text}, or on the site by a drawing.
 *
 * @param moves the legal moves that are shown
 * @param arrow whether the one move is shown as an arrow
 */
public record Diagram(State state, List<String> moves, boolean arrow) {
  /** Returns nothing for another kind of block, or for a diagram that these rules cannot draw. */
  public static Optional<Diagram> of(String info, Rules rules) {
    if (!info.matches("diagram( .*)?")) {
      return Optional.empty();
    }
    try {
      Map<String, String> keys = new HashMap<>();
      for (String word : ShellWords.split(info)) {
        String[] pair = word.split("=", 2);
        keys.put(pair[0], pair.length == 2 ? pair[1] : "");
      }
      Rules drawn = rules.withVariant(keys.getOrDefault("variant", rules.variant()));
      String position = keys.get("position");
      State state = position == null ? drawn.start() : drawn.parse(position);
      List<String> moves =
          state.legalMoves().stream()
              .filter(
                  move ->
                      move.equals(keys.get("move"))
                          || tilesOf(move)
                              .findFirst()
                              .filter(tile -> tile.equals(keys.get("from")))
                              .isPresent())
              .toList();
      return Optional.of(new Diagram(state, moves, keys.containsKey("move")));
    } catch (RulesException | BadInputException unfit) {
      return Optional.empty();
    }
  }

  /** Returns the board in plain characters, with a legend and the moves. */
  public String text() {
    Board board = state.board();
    return BoardText.draw(board, state::description, state.players())
        + BoardText.legend(board, state.players())
        + (moves.isEmpty() ? "" : (arrow ? "Move: " : "Moves: ") + String.join(" ", moves) + "\n");
  }

  /** Returns the indexes of the tiles that the moves name, in order. */
  public List<Integer> tiles() {
    List<String> names = state.board().tiles().stream().map(Board.Tile::name).toList();
    return moves.stream()
        .flatMap(Diagram::tilesOf)
        .filter(names::contains)
        .map(names::indexOf)
        .distinct()
        .toList();
  }

  private static Stream<String> tilesOf(String move) {
    return Pattern.compile("[a-z]\\d+").matcher(move).results().map(MatchResult::group);
  }
}
