package kingmaker.arena.cluster.coordinator;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import kingmaker.arena.bot.build.BotPackage;
import kingmaker.arena.cluster.FileBundle;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.FileBundleTable;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TemporaryFolder;

/** Puts the files of bots and of added games where workers can fetch them, each once. */
final class FileBundlePublisher {
  private final FileBundleTable bundles;
  private final DatabaseRetry retry;
  private final String gameJars;
  private final Map<Player, Job.Bot> sent = new HashMap<>();

  FileBundlePublisher(Database database, List<Path> jars, DatabaseRetry retry) {
    this.retry = retry;
    bundles = new FileBundleTable(database);
    retry.run(bundles::prune);
    SortedMap<String, Path> files = new TreeMap<>();
    for (Path jar : jars) {
      // Their order is that of the class path.
      files.put("%04d.jar".formatted(files.size()), jar);
    }
    gameJars = files.isEmpty() ? "" : put(files, "the added games");
  }

  /** Returns the hash of the added games, or nothing. */
  String gameJars() {
    return gameJars;
  }

  Job.Bot send(Entry bot, BotRuntime.Settings settings) {
    return sent.computeIfAbsent(
        bot.player(),
        player -> {
          BotPackage botPackage = bot.source().pack(settings.sandbox());
          String hash = botPackage.label().hasFolder() ? put(botPackage.files(), bot.name()) : "";
          return new Job.Bot(player, bot.freshProcess(), botPackage.label(), hash);
        });
  }

  private String put(SortedMap<String, Path> files, String owner) {
    try (FileChannel archive =
        FileChannel.open(
            Files.createTempFile("kingmaker-bundle", ".tar"), READ, WRITE, DELETE_ON_CLOSE)) {
      String hash = FileBundle.pack(files, owner, Channels.newOutputStream(archive));
      retry.run(() -> bundles.put(hash, archive));
      return hash;
    } catch (IOException e) {
      throw new FailedException(
          "cannot pack the files of %s for the workers: %s"
              .formatted(owner, TemporaryFolder.describe(e)),
          e);
    }
  }
}
