package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import kingmaker.arena.bot.build.Shipment;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.cluster.Parcel;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.Venue;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.ParcelTable;
import kingmaker.arena.store.Patience;
import kingmaker.arena.tournament.run.Entry;

/** Puts the files of bots and of added games where workers can fetch them, each once. */
final class Shipping {
  private final ParcelTable parcels;
  private final Patience patience;
  private final String gameJars;
  private final Map<Player, Job.Bot> sent = new HashMap<>();

  Shipping(Database database, List<Path> jars, Patience patience) {
    this.patience = patience;
    parcels = new ParcelTable(database);
    patience.run(parcels::prune);
    SortedMap<String, Path> files = new TreeMap<>();
    for (Path jar : jars) {
      // Their order is that of the class path.
      files.put("%04d.jar".formatted(files.size()), jar);
    }
    gameJars = files.isEmpty() ? "" : put(Parcel.of(files, "the added games"));
  }

  /** Returns the hash of the added games, or nothing. */
  String gameJars() {
    return gameJars;
  }

  Job.Bot send(Entry bot, Venue.Settings settings) {
    return sent.computeIfAbsent(
        bot.player(),
        player -> {
          Shipment shipment = bot.source().pack(settings.sandbox());
          String hash =
              shipment.label().hasFolder() ? put(Parcel.of(shipment.files(), bot.name())) : "";
          return new Job.Bot(player, bot.freshProcess(), shipment.label(), hash);
        });
  }

  private String put(Parcel parcel) {
    String hash = parcel.hash();
    patience.run(() -> parcels.put(hash, parcel.content()));
    return hash;
  }
}
