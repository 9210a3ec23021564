package kingmaker.arena.tournament.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import kingmaker.arena.tournament.imports.Spreadsheet.Row;
import kingmaker.arena.util.text.Printable;

/** Reads games from a spreadsheet with a game a row. */
final class CsvGames {
  private static final String HEADERS = "player1,player2,result or player1,player2,rank1,rank2";
  private static final Pattern PLACE = Pattern.compile("\\d{1,9}([.,]\\d*)?");
  private static final Pattern SCORE =
      Pattern.compile("[-+]?(\\d{1,15}([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,2})?");
  private static final Pattern DASH = Pattern.compile("(?<![eE])[-–—−:]");
  private static final Set<String> DRAW = Set.of("draw", "drawn", "tie", "=");
  private static final List<Double> DRAWN_PLACES = List.of(1.0, 1.0);

  private final List<String> players;
  private final List<String> ranks;
  private final List<String> scores;
  private final boolean hasResult;
  private final boolean hasWinner;

  private CsvGames(List<String> header) {
    List<String> colours = List.of("white", "black");
    players = header.containsAll(colours) ? colours : numbered(header, "player", "bot");
    ranks = numbered(header, "rank", "place");
    scores = numbered(header, "score", "points");
    hasResult = header.contains("result");
    hasWinner = header.contains("winner");
  }

  static void read(SheetFile file, GameCollector games) {
    Spreadsheet sheet = Spreadsheet.of(file, header -> new CsvGames(header).usable(), HEADERS);
    CsvGames layout = new CsvGames(sheet.header());
    sheet.forEachRow(row -> layout.add(row, games));
  }

  /** Returns the columns such as player1, player2 (or from player0, or playera) that there are. */
  private static List<String> numbered(List<String> header, String... stems) {
    for (String stem : stems) {
      for (char first : new char[] {'0', '1', 'a'}) {
        List<String> columns = new ArrayList<>();
        String column = stem + first;
        while (header.contains(column)) {
          columns.add(column);
          int next = first + columns.size();
          column = first == 'a' ? stem + (char) next : stem + (next - '0');
        }
        if (columns.size() >= 2) {
          return columns;
        }
      }
    }
    return List.of();
  }

  private boolean usable() {
    return !players.isEmpty() && (!ranks.isEmpty() || hasResult || hasWinner || !scores.isEmpty());
  }

  private void add(Row row, GameCollector games) {
    List<String> names = cells(row, players);
    if (ranks.isEmpty() && hasResult && row.get("result").equals("*")) {
      games.leaveOut();
      return;
    }
    List<Double> places = new ArrayList<>();
    if (names.size() < 2) {
      throw row.problem(
          "a game needs two players, under " + players.get(0) + " and " + players.get(1));
    } else if (!ranks.isEmpty()) {
      cells(row, ranks).forEach(cell -> places.add(place(row, cell)));
    } else if (hasResult) {
      places.addAll(result(row, names));
    } else if (hasWinner) {
      places.addAll(winner(row, names));
    } else {
      cells(row, scores).forEach(cell -> places.add(-score(row, cell)));
    }
    games.add(
        new GameCollector.Game(row.get("tournament"), row.get("block"), names, places, 0, 0),
        row::problem);
  }

  /** Returns the cells up to the last filled one, since a game may leave the last seats empty. */
  private static List<String> cells(Row row, List<String> columns) {
    List<String> cells = new ArrayList<>();
    columns.forEach(column -> cells.add(row.get(column)));
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  private static double place(Row row, String cell) {
    double place = PLACE.matcher(cell).matches() ? Double.parseDouble(cell.replace(',', '.')) : 0;
    if (place < 1) {
      throw row.problem(quote(cell) + " is not a rank: 1 is first, and equal ranks are a draw");
    }
    return place;
  }

  private static double score(Row row, String cell) {
    // A mark before exactly three digits may be a decimal point or may group thousands.
    if (cell.matches("[-+]?[1-9]\\d{0,2}[.,]\\d{3}")) {
      throw row.problem("the score " + quote(cell) + " is ambiguous: write 1234 or 1.2340");
    }
    double score = number(cell);
    if (Double.isNaN(score)) {
      throw row.problem(quote(cell) + " is not a score");
    }
    return score;
  }

  private static List<Double> result(Row row, List<String> names) {
    if (names.size() > 2) {
      throw row.problem("a result is for two players: use the columns rank1, rank2, rank3");
    }
    String cell = row.get("result");
    String[] sides = DASH.split(cell, -1);
    double first = DRAW.contains(cell.toLowerCase(Locale.ROOT)) ? 0.5 : number(sides[0].strip());
    boolean sumsToOne =
        sides.length == 1 || (sides.length == 2 && first + number(sides[1].strip()) == 1);
    if (!sumsToOne || !(first == 0 || first == 0.5 || first == 1)) {
      throw row.problem(
          quote(cell)
              + " is not a result: write 1-0, 0-1 or 1/2-1/2, or the first player's 1, 0 or 0.5"
              + " (which a spreadsheet does not turn into dates)");
    }
    return first == 0.5 ? DRAWN_PLACES : List.of(2 - first, 1 + first);
  }

  private static List<Double> winner(Row row, List<String> names) {
    String winner = row.get("winner");
    if (!names.contains(winner) && !DRAW.contains(winner.toLowerCase(Locale.ROOT))) {
      throw row.problem(
          "the winner " + quote(winner) + " is neither a player of this game nor 'draw'");
    }
    return names.stream().map(name -> name.equals(winner) ? 1.0 : 2.0).toList();
  }

  /** Returns a number with either decimal mark, or a half, or else NaN. */
  private static double number(String text) {
    if (text.equals("½") || text.equals("1/2")) {
      return 0.5;
    }
    return SCORE.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
  }

  private static String quote(String cell) {
    return cell.isEmpty() ? "an empty cell" : "'" + Printable.excerpt(cell, 40) + "'";
  }
}
