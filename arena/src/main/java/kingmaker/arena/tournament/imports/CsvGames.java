package kingmaker.arena.tournament.imports;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import kingmaker.arena.tournament.imports.Spreadsheet.Row;
import kingmaker.arena.util.text.Printable;

/** Reads games from a spreadsheet, whose rows are single games or the totals of two players. */
final class CsvGames {
  private static final String HEADERS =
      "player1,player2,result or player1,player2,rank1,rank2. To use other headings, name them:"
          + " --column player1=HEADING --column player2=HEADING --column result=HEADING";
  private static final Pattern PLACE = Pattern.compile("\\d{1,9}([.,]\\d*)?");
  private static final Pattern SCORE =
      Pattern.compile("[-+]?(\\d{1,15}([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,2})?");

  /** Data frames write a whole number as 12.0. Three zeros may be thousands, so they are left. */
  private static final Pattern ZERO_DECIMALS = Pattern.compile("(?<=\\d)[.,]00?$");

  private static final Pattern DASH = Pattern.compile("(?<![eE])[-–—−:]");
  private static final Set<String> DRAW = Set.of("draw", "drawn", "tie", "=");
  private static final List<Double> DRAWN_PLACES = List.of(1.0, 1.0);

  private final Spreadsheet sheet;
  private final ResultColumns columns;
  private final GameCollector games;

  private CsvGames(Spreadsheet sheet, ResultColumns columns, GameCollector games) {
    this.sheet = sheet;
    this.columns = columns;
    this.games = games;
  }

  /** {@code named} gives, for a usual heading, the heading that the sheet has in its place. */
  static void read(SheetFile file, Map<String, String> named, GameCollector games) {
    Map<String, String> keys = new HashMap<>();
    named.forEach((role, heading) -> keys.put(ResultColumns.role(role), Spreadsheet.key(heading)));
    String example =
        named.isEmpty()
            ? HEADERS
            : HEADERS + ". It must also have each heading that --column names";
    Spreadsheet sheet =
        Spreadsheet.of(file, header -> new ResultColumns(header, keys).usable(), example);
    sheet.forEachRow(new CsvGames(sheet, new ResultColumns(sheet.header(), keys), games)::add);
  }

  private void add(Row row) {
    List<String> names = columns.cells(row, columns.players);
    if (columns.ranks.isEmpty() && columns.get(row, "result").equals("*")) {
      games.leaveOut();
    } else if (names.size() < 2) {
      throw row.problem(
          "a game needs two players, under "
              + heading(columns.players.get(0))
              + " and "
              + heading(columns.players.get(1)));
    } else if (!columns.ranks.isEmpty()) {
      List<Double> ranks =
          columns.cells(row, columns.ranks).stream().map(cell -> rank(row, cell)).toList();
      games.checkRanks(ranks, row::problem);
      addGame(row, names, ranks);
    } else if (columns.has("result")) {
      addGame(row, names, result(row, names));
    } else if (columns.has("winner")) {
      addGame(row, names, winner(row, names));
    } else if (!columns.scores.isEmpty() && (columns.wins.isEmpty() || !columns.has("draws"))) {
      addGame(
          row,
          names,
          columns.cells(row, columns.scores).stream().map(cell -> -score(row, cell)).toList());
    } else {
      addTotals(row, names);
    }
  }

  private void addGame(Row row, List<String> names, List<Double> places) {
    games.add(
        new GameCollector.Game(
            columns.get(row, "tournament"), columns.get(row, "block"), names, places),
        row::problem);
  }

  /** Totals do not say who sat where, so the two players take the first seat in turn. */
  private void addTotals(Row row, List<String> names) {
    if (names.size() > 2) {
      throw row.problem("totals are for two players: use the columns rank1, rank2, rank3");
    }
    List<String> swapped = List.of(names.get(1), names.get(0));
    List<String> totals = List.of(columns.wins.get(0), "draws", columns.wins.get(1));
    List<Integer> counts = totals.stream().map(column -> count(row, column)).toList();
    games.checkRoomFor(counts.stream().mapToLong(count -> count).sum(), row::problem);
    games.warn(
        "the file has totals, so the results by seat and the order of the games mean nothing");
    String tournament = columns.get(row, "tournament");
    for (int outcome = 0; outcome < counts.size(); outcome++) {
      double firstPlace = outcome;
      for (int game = 0; game < counts.get(outcome); game++) {
        games.add(
            game % 2 == 0
                ? new GameCollector.Game(tournament, "", names, List.of(firstPlace, 1.0))
                : new GameCollector.Game(tournament, "", swapped, List.of(1.0, firstPlace)),
            row::problem);
      }
    }
  }

  private int count(Row row, String column) {
    String cell = columns.get(row, column);
    if (cell.isEmpty()) {
      if (columns.has(column)) {
        games.warn("empty cells under %s were read as 0".formatted(heading(column)));
      }
      return 0;
    }
    String digits = withoutZeroDecimals(cell);
    if (!digits.matches("\\d{1,9}")) {
      throw row.problem(quote(cell) + " is not a number of games");
    }
    return Integer.parseInt(digits);
  }

  private static String withoutZeroDecimals(String cell) {
    return ZERO_DECIMALS.matcher(cell).replaceFirst("");
  }

  /** Returns a column's heading as the file spells it. */
  private String heading(String column) {
    return Printable.excerpt(sheet.headings().get(sheet.header().indexOf(columns.key(column))), 40);
  }

  private static double rank(Row row, String cell) {
    if (!PLACE.matcher(cell).matches()) {
      throw row.problem(quote(cell) + " is not a rank: 1 is first, and equal ranks are a draw");
    }
    return Double.parseDouble(cell.replace(',', '.'));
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

  private List<Double> result(Row row, List<String> names) {
    if (names.size() > 2) {
      throw row.problem("a result is for two players: use the columns rank1, rank2, rank3");
    }
    String cell = columns.get(row, "result");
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

  private List<Double> winner(Row row, List<String> names) {
    String winner = columns.get(row, "winner");
    int seat = names.indexOf(winner);
    if (seat < 0 && !DRAW.contains(winner.toLowerCase(Locale.ROOT))) {
      seat = columns.seatNamedBy(withoutZeroDecimals(winner));
      if (seat < 0 || seat >= names.size()) {
        throw row.problem(
            "the winner %s is not a player or a seat of this game, nor 'draw'. If seats count from 0, say so with --column player0=HEADING --column player1=HEADING"
                .formatted(quote(winner)));
      }
      games.warn(
          "the winner %s was read as the player under %s"
              .formatted(quote(winner), heading(columns.players.get(seat))));
    }
    List<Double> places = new ArrayList<>(Collections.nCopies(names.size(), 2.0));
    if (seat >= 0) {
      places.set(seat, 1.0);
    }
    return places;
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
