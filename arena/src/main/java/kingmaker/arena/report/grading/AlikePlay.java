package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import kingmaker.arena.tournament.run.Classroom;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Finds pairs of entries that play the same games against the staff, move for move, where the rest
 * of the class plays other games. All get the same openings and seeds, so a renamed copy does.
 */
final class AlikePlay {
  private static final int MIN_GAMES = 2;
  private static final int MIN_MOVES = 20;

  private record Game(int ownMoves, Set<String> entries) {}

  private final Map<String, Game> games = new HashMap<>();
  private final Map<String, Set<String>> played = new TreeMap<>();
  private final Set<String> staff;

  AlikePlay(Classroom classroom) {
    staff = classroom.staff().stream().map(Classroom.Staff::name).collect(Collectors.toSet());
  }

  /** Takes each seat's name, and the moves after the opening. */
  void add(List<String> seats, List<String> opening, List<String> moves) {
    List<String> students = seats.stream().filter(name -> !staff.contains(name)).toList();
    if (students.size() == 1) {
      List<String> opponents =
          seats.stream().map(name -> staff.contains(name) ? name : "").toList();
      String key = DigestUtils.sha256Hex(List.of(opponents, opening, moves).toString());
      games
          .computeIfAbsent(key, absent -> new Game(moves.size() / seats.size(), new TreeSet<>()))
          .entries()
          .add(students.get(0));
      played.computeIfAbsent(students.get(0), absent -> new HashSet<>()).add(key);
    }
  }

  /** Returns a flag for each entry that shares half its games with another and with few others. */
  List<String> flags(String entry) {
    int few = Math.min(played.size() / 2, Math.max(3, played.size() / 10));
    Set<String> own = played.getOrDefault(entry, Set.of());
    Map<String, List<Game>> shared = new TreeMap<>();
    for (String key : own) {
      Game game = Objects.requireNonNull(games.get(key));
      if (game.entries().size() <= few) {
        game.entries().forEach(o -> shared.computeIfAbsent(o, k -> new ArrayList<>()).add(game));
      }
    }
    shared.remove(entry);
    List<String> flags = new ArrayList<>();
    shared.forEach(
        (other, same) -> {
          if (same.size() >= MIN_GAMES
              && 2 * same.size() >= own.size()
              && same.stream().mapToInt(Game::ownMoves).sum() >= MIN_MOVES) {
            flags.add("plays like %s in %s of %s games".formatted(other, same.size(), own.size()));
          }
        });
    return flags;
  }
}
