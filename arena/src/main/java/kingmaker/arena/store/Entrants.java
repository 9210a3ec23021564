package kingmaker.arena.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.arena.match.records.Player;
import org.jspecify.annotations.Nullable;

/**
 * Maps a tournament's current and earlier bots to the ids that are stored for the seats of its
 * games.
 */
final class Entrants {
  /** {@code place} is the index in the edition's roster, or -1. */
  private record Entrant(int id, Player player, int place) {}

  private final Database database;
  private final Edition edition;
  private final Map<Integer, Entrant> byId = new HashMap<>();
  private final Map<Player, Entrant> byPlayer = new HashMap<>();

  Entrants(Database database, Edition edition) {
    this.database = database;
    this.edition = edition;
    load();
  }

  int[] ids(List<Player> players) {
    int[] ids = new int[players.size()];
    for (int seat = 0; seat < ids.length; seat++) {
      ids[seat] = Objects.requireNonNull(byPlayer.get(players.get(seat))).id();
    }
    return ids;
  }

  List<Player> players(int[] ids) {
    List<Player> players = new ArrayList<>(ids.length);
    for (int id : ids) {
      players.add(get(id).player());
    }
    return players;
  }

  /** Returns the indexes in the roster, or null if one of these bots is not in it. */
  int @Nullable [] places(int[] ids) {
    int[] places = new int[ids.length];
    for (int seat = 0; seat < ids.length; seat++) {
      places[seat] = get(ids[seat]).place();
      if (places[seat] < 0) {
        return null;
      }
    }
    return places;
  }

  private Entrant get(int id) {
    if (!byId.containsKey(id)) {
      // A run that started after the list was loaded has added this bot.
      load();
    }
    return Objects.requireNonNull(byId.get(id));
  }

  private void load() {
    Map<Player, Integer> places = new HashMap<>();
    edition.roster().forEach(player -> places.put(player, places.size()));
    List<Entrant> all =
        database.read(
            sql ->
                sql.select(
                        "SELECT id, name, fingerprint FROM entrant WHERE tournament_id = ?",
                        edition.tournamentId())
                    .map(
                        (row, context) -> {
                          Player player = new Player(row.getString(2), row.getString(3));
                          return new Entrant(
                              row.getInt(1), player, places.getOrDefault(player, -1));
                        })
                    .list());
    for (Entrant entrant : all) {
      byId.put(entrant.id(), entrant);
      byPlayer.put(entrant.player(), entrant);
    }
  }
}
