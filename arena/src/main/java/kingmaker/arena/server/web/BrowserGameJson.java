package kingmaker.arena.server.web;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.report.site.ViewerData;
import kingmaker.arena.server.ladder.BrowserGame;
import kingmaker.arena.store.SeatResult;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.ScoreText;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Trait;

/**
 * A person's game as {@code play.js} reads it. It works for any game: the person makes a move by
 * clicking the tiles that the move's text names. Moves that name the same tiles are told apart by
 * the piece that they leave on the last tile.
 */
final class BrowserGameJson {
  record Body(
      List<ViewerData.Tile> tiles,
      List<Piece> pieces,
      List<String> notes,
      String description,
      List<String> players,
      @SerializedName("toMove") int toMove,
      List<String> moves,
      List<Optional<Integer>> movers,
      List<Integer> last,
      List<Choice> choices,
      String status,
      boolean out,
      boolean over) {}

  record Piece(
      int tile, int seat, String kind, char symbol, @SerializedName("inCheck") boolean inCheck) {}

  record Choice(String move, List<Integer> tiles, Optional<Piece> leaves) {}

  private final BrowserGame.View view;
  private final List<String> tileNames;
  private final Pattern anyTile;

  private BrowserGameJson(BrowserGame.View view) {
    this.view = view;
    tileNames = view.position().board().tiles().stream().map(Board.Tile::name).toList();
    anyTile =
        Pattern.compile(
            tileNames.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|")));
  }

  static Body of(BrowserGame.View view) {
    return new BrowserGameJson(view).json();
  }

  private Body json() {
    Board board = view.position().board();
    List<String> moves = view.position().moves();
    return new Body(
        ViewerData.tiles(view.rules()),
        board.pieces().stream().map(BrowserGameJson::piece).toList(),
        board.notes(),
        Printable.block(view.position().description()),
        view.players(),
        toMove(),
        moves,
        view.position().movers(),
        moves.isEmpty() ? List.of() : tilesOf(moves.get(moves.size() - 1)),
        choices(),
        status(),
        isOut(),
        view.over());
  }

  /** Which other seat is to move may be a secret, and bots are not told it either. */
  private int toMove() {
    if (!view.legal().isEmpty()) {
      return view.seat();
    }
    return view.rules().has(Trait.HIDDEN_INFORMATION) || view.rules().has(Trait.SIMULTANEOUS_MOVES)
        ? Board.NOBODY
        : view.position().toMove();
  }

  private List<Choice> choices() {
    Map<List<Integer>, List<String>> byTiles =
        view.legal().stream()
            .collect(Collectors.groupingBy(this::tilesOf, LinkedHashMap::new, Collectors.toList()));
    List<Choice> choices = new ArrayList<>();
    byTiles.forEach(
        (tiles, moves) -> {
          boolean ambiguous = moves.size() > 1 && !tiles.isEmpty();
          for (String move : moves) {
            choices.add(
                new Choice(move, tiles, ambiguous ? leftBy(move, tiles) : Optional.empty()));
          }
        });
    return choices;
  }

  private Optional<Piece> leftBy(String move, List<Integer> tiles) {
    return view.position().whole().stream()
        .flatMap(state -> state.play(move).board().pieces().stream())
        .filter(piece -> piece.tile() == tiles.get(tiles.size() - 1))
        .reduce((below, above) -> above)
        .map(BrowserGameJson::piece);
  }

  private List<Integer> tilesOf(String move) {
    return tileNames.isEmpty()
        ? List.of()
        : anyTile.matcher(move).results().map(name -> tileNames.indexOf(name.group())).toList();
  }

  /** Returns whether the person has lost, and their pieces have left the board. */
  private boolean isOut() {
    int seat = view.seat();
    return view.legal().isEmpty()
        && view.players().size() > 2
        && !view.position().board().pieces().isEmpty()
        && view.position().board().pieces().stream().noneMatch(piece -> piece.seat() == seat)
        && view.position()
            .whole()
            .filter(state -> state.seatScores().isEmpty() && state.ranksIfDrawn().get(seat) > 1)
            .isPresent();
  }

  private String status() {
    if (!view.over() && isOut()) {
      return "You are out. The bots play on.";
    }
    if (!view.over()) {
      return view.legal().isEmpty() ? "The bot is thinking…" : "Your move";
    }
    return (view.outcome().map(this::result).orElse("") + " " + view.problem().orElse("")).strip();
  }

  private String result(Outcome outcome) {
    String words =
        switch (SeatResult.of(outcome.ranks(), view.seat())) {
          case WIN -> "You win";
          case DRAW -> "Draw";
          case LOSS -> "You lose";
        };
    String scores =
        IntStream.range(0, outcome.scores().size())
            .mapToObj(
                seat ->
                    view.players().get(seat) + " " + ScoreText.shown(outcome.scores().get(seat)))
            .collect(Collectors.joining(", "));
    return words
        + " ("
        + outcome.reason()
        + ")."
        + (scores.isEmpty() ? "" : " Scores: " + scores + ".");
  }

  static Piece piece(Board.Piece piece) {
    return new Piece(piece.tile(), piece.seat(), piece.kind(), piece.symbol(), piece.inCheck());
  }
}
