package kingmaker.arena.tournament.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kingmaker.arena.rating.Results;
import kingmaker.arena.tournament.imports.Spreadsheet.Row;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;

/** Which columns of a results sheet hold the players and their results. All names are keys. */
final class ResultColumns {
  private static final Pattern ROLE =
      Pattern.compile(
          "(player|rank|score|wins)\\d{1,2}|result|winner|loser|draws|block|tournament");

  /** If the user names a column of results, the sheet's other such columns are ignored. */
  private static final Pattern RESULT_ROLE = Pattern.compile("(rank|score|wins)\\d+|result|winner");

  /** The ways in which headings tell the seats apart. */
  private static final List<List<String>> SEAT_LABELS =
      List.of(
          IntStream.rangeClosed(0, Results.MAX_SEATS).mapToObj(String::valueOf).toList(),
          IntStream.rangeClosed(1, Results.MAX_SEATS + 1).mapToObj(String::valueOf).toList(),
          IntStream.rangeClosed('a', 'z').mapToObj(Character::toString).toList(),
          List.of("white", "black"),
          List.of("home", "away"));

  private final Map<String, String> named;
  private final List<String> header;

  /** By seat, as are the lists below. A list is empty if the sheet has no such columns. */
  final List<String> players;

  final List<String> ranks;
  final List<String> scores;
  final List<String> wins;

  /** {@code named} gives, for a usual heading, the heading that the sheet has in its place. */
  ResultColumns(List<String> keys, Map<String, String> named) {
    this.named = named;
    header = new ArrayList<>(keys);
    header.removeAll(named.values());
    if (named.keySet().stream().anyMatch(role -> RESULT_ROLE.matcher(role).matches())) {
      header.removeIf(key -> RESULT_ROLE.matcher(key).matches());
    }
    named.forEach(
        (role, key) -> {
          if (keys.contains(key)) {
            header.add(role);
          }
        });
    players = findPlayers();
    ranks = bySeat("rank", "place");
    scores = bySeat("score", "points", "goals");
    wins = has("wins") && has("losses") ? List.of("wins", "losses") : bySeat("wins");
  }

  /** Checks one of the user's names for a column, and returns it as a key. */
  static String role(String role) {
    String key = Spreadsheet.key(role);
    if (!ROLE.matcher(key).matches()) {
      throw new BadInputException(
          "--column cannot name '%s': use player1, rank1, score1 or wins1 (and so on for each seat), result, winner, loser, draws, block or tournament"
              .formatted(Printable.excerpt(role, 40)));
    }
    return key;
  }

  boolean usable() {
    boolean hasResults =
        has("result") || has("winner") || !ranks.isEmpty() || !scores.isEmpty() || !wins.isEmpty();
    return !players.isEmpty() && hasResults && header.containsAll(named.keySet());
  }

  boolean has(String column) {
    return header.contains(column);
  }

  String get(Row row, String column) {
    return has(column) ? row.get(key(column)) : "";
  }

  /** Returns the key that a column has in the sheet, which differs if the user has named it. */
  String key(String column) {
    return named.getOrDefault(column, column);
  }

  /** Returns the cells up to the last filled one, since a game may leave the last seats empty. */
  List<String> cells(Row row, List<String> columns) {
    List<String> cells = new ArrayList<>();
    columns.forEach(column -> cells.add(get(row, column)));
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /**
   * Returns the seat that a cell names by its number or heading, or -1. Numbers count as the
   * players' headings do, and otherwise from 1.
   */
  int seatNamedBy(String cell) {
    if (cell.matches("\\d{1,2}")) {
      return Integer.parseInt(cell) - (players.get(0).matches("\\D*0\\D*") ? 0 : 1);
    }
    String key = Spreadsheet.key(cell);
    for (List<String> labels : SEAT_LABELS) {
      int seat = labels.indexOf(key);
      if (seat >= 0 && seat < players.size() && !cell.startsWith("-")) {
        String heading = players.get(seat);
        return heading.startsWith(key) || heading.endsWith(key) ? seat : -1;
      }
    }
    return players.indexOf(key);
  }

  private List<String> findPlayers() {
    if (has("white") && has("black") && !named.containsKey("player1")) {
      return List.of("white", "black");
    }
    List<String> seated = bySeat("player", "bot", "team", "engine", "agent", "name", "p", "");
    return seated.isEmpty() && has("winner") && has("loser") ? List.of("winner", "loser") : seated;
  }

  /** Finds columns such as score1, score2 or homescore, awayscore or player1score, player2score. */
  private List<String> bySeat(String... stems) {
    for (String stem : stems) {
      for (String form : List.of(stem + "%s", "%s" + stem, "player%s" + stem, "bot%s" + stem)) {
        for (List<String> labels : SEAT_LABELS) {
          List<String> columns = labels.stream().map(form::formatted).takeWhile(this::has).toList();
          if (columns.size() >= 2) {
            return columns;
          }
        }
      }
    }
    return List.of();
  }
}
