package kingmaker.arena.server.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.arena.report.site.ViewerData;
import kingmaker.arena.server.ladder.BrowserGame;
import kingmaker.arena.store.SeatResult;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Outcome;

/**
 * A person's game as {@code play.js} reads it. No game is known here: a move is made by clicking
 * the tiles that its text names, and moves that name the same tiles differ in what they leave on
 * the last one.
 */
final class BrowserGameJson {
  private final BrowserGame.View view;
  private final List<String> tileNames;
  private final Pattern anyTile;

  private BrowserGameJson(BrowserGame.View view) {
    this.view = view;
    tileNames = view.state().board().tiles().stream().map(Board.Tile::name).toList();
    anyTile =
        Pattern.compile(
            tileNames.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|")));
  }

  static JsonObject of(BrowserGame.View view) {
    return new BrowserGameJson(view).json();
  }

  private JsonObject json() {
    Board board = view.state().board();
    List<String> moves = view.moves();
    return JsonBuilder.object(
        "tiles", ViewerData.tiles(view.rules()),
        "pieces", JsonBuilder.array(board.pieces(), BrowserGameJson::describe),
        "notes", board.notes(),
        "players", view.players(),
        "toMove", view.state().seat(),
        "moves", moves,
        "last", moves.isEmpty() ? List.of() : tilesOf(moves.get(moves.size() - 1)),
        "choices", choices(),
        "status", status(),
        "over", view.over());
  }

  private JsonArray choices() {
    Map<List<Integer>, List<String>> byTiles =
        view.legal().stream()
            .collect(Collectors.groupingBy(this::tilesOf, LinkedHashMap::new, Collectors.toList()));
    JsonArray choices = new JsonArray();
    byTiles.forEach(
        (tiles, moves) -> {
          for (String move : moves) {
            JsonObject choice = JsonBuilder.object("move", move, "tiles", tiles);
            if (moves.size() > 1 && !tiles.isEmpty()) {
              view.state().play(move).board().pieces().stream()
                  .filter(piece -> piece.tile() == tiles.get(tiles.size() - 1))
                  .forEach(piece -> choice.add("leaves", describe(piece)));
            }
            choices.add(choice);
          }
        });
    return choices;
  }

  private List<Integer> tilesOf(String move) {
    return anyTile.matcher(move).results().map(name -> tileNames.indexOf(name.group())).toList();
  }

  private String status() {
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
    return words + " (" + outcome.reason() + ").";
  }

  private static JsonObject describe(Board.Piece piece) {
    return JsonBuilder.object(
        "tile", piece.tile(),
        "seat", piece.seat(),
        "kind", piece.kind(),
        "symbol", piece.symbol(),
        "inCheck", piece.inCheck());
  }
}
