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
import kingmaker.arena.bot.build.ProgramGame;
import kingmaker.arena.bot.build.ProgramGame.FileContent;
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
import kingmaker.sdk.game.Game;
import org.apache.commons.io.FileUtils;

/** Puts the files of bots and of added games where workers can fetch them, each once. */
final class FileBundlePublisher {
  private final FileBundleTable bundles;
  private final DatabaseRetry retry;
  private final String gameJars;
  private final Map<Game, String> sentGames = new HashMap<>();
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

  /** Returns the hash of the added jars, or nothing. */
  String gameJars() {
    return gameJars;
  }

  /** Returns the hash of a game's folder as it was loaded, or nothing if it is in Java. */
  String send(Game game) {
    return game instanceof ProgramGame program
        ? sentGames.computeIfAbsent(game, unsent -> put(program))
        : "";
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

  private String put(ProgramGame game) {
    String owner = "the game " + game.id();
    try {
      Path folder = Files.createTempDirectory("kingmaker-game-");
      try {
        SortedMap<String, Path> files = new TreeMap<>();
        for (Map.Entry<String, FileContent> file : game.files().entrySet()) {
          files.put(file.getKey(), file.getValue().writeTo(folder.resolve(file.getKey())));
        }
        return put(files, owner);
      } finally {
        FileUtils.deleteQuietly(folder.toFile());
      }
    } catch (IOException e) {
      throw cannotPack(owner, e);
    }
  }

  private String put(SortedMap<String, Path> files, String owner) {
    try (FileChannel archive =
        FileChannel.open(
            Files.createTempFile("kingmaker-bundle", ".tar"), READ, WRITE, DELETE_ON_CLOSE)) {
      String hash = FileBundle.pack(files, owner, Channels.newOutputStream(archive));
      retry.run(() -> bundles.put(hash, archive));
      return hash;
    } catch (IOException e) {
      throw cannotPack(owner, e);
    }
  }

  private static FailedException cannotPack(String owner, IOException e) {
    return new FailedException(
        "cannot pack the files of %s for the workers: %s"
            .formatted(owner, TemporaryFolder.describe(e)),
        e);
  }
}
