package kingmaker.arena.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.bot.process.OrphanReaper;
import kingmaker.arena.store.Preloader;
import kingmaker.sdk.game.Games;
import org.apache.commons.io.file.PathUtils;

/**
 * Plays a tiny tournament in a scratch folder. {@link ClassArchive} runs this once, so that Java
 * can archive the classes that commands load.
 */
public final class ClassArchiveWarmup {
  private ClassArchiveWarmup() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("kingmaker-warmup");
    try {
      String game = Games.installed().all().get(0).id();
      String bot = "[[bots]]\nname = '%s'\nsample = 'random'\n";
      Path file = scratch.resolve("warmup.toml");
      Files.writeString(
          file,
          "game = '%s'\nrounds = 1\nconcurrency = 1\nmax_plies = 12\npin = false\n".formatted(game)
              + bot.formatted("a")
              + bot.formatted("b"));
      String database = scratch.resolve("warmup.db").toString();
      Preloader.start();
      run("--help");
      run("run", file.toString(), "--db", database);
      String matches = scratch.resolve("matches.db").toString();
      run("match", "random", "random", "--rounds", "1", "--concurrency", "1", "--db", matches);
      run("replay", "1", "--db", database);
      run("export", "--db", database);
      run("rules");
    } finally {
      PathUtils.deleteDirectory(scratch);
      OrphanReaper.stop();
    }
  }

  private static void run(String... args) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Main.execute(Commands.ALL, nowhere, nowhere, args);
  }
}
