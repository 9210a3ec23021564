package kingmaker.arena.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.valley.SmallValley;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Tables;

/**
 * Real tables of King's Valley with two soldiers a side, each solved once in a JVM. Commands get
 * the game with {@code --games JAR}; the jar only names a test class, so this works in {@code
 * Cli.run} and its bots, and not through the launcher. Don't change the files.
 */
public final class SmallTables {
  public static final String ID = SmallValley.ID;

  private static final Path FOLDER;
  private static final Map<Rules, Path> SOLVED = new HashMap<>();

  public static final Path JAR;
  public static final Games GAMES;
  public static final Rules RULES;

  static {
    try {
      FOLDER = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "small-tables");
      FOLDER.toFile().deleteOnExit();
      JAR = FOLDER.resolve(ID + ".jar");
      JAR.toFile().deleteOnExit();
      try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(JAR))) {
        zip.putNextEntry(new ZipEntry("META-INF/services/" + Game.class.getName()));
        zip.write(SmallValley.class.getName().getBytes(UTF_8));
      }
      URL[] urls = {JAR.toUri().toURL()};
      GAMES = Games.load(new URLClassLoader(urls, Game.class.getClassLoader()));
      RULES = Rules.of(GAMES.get(ID));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private SmallTables() {}

  /** Returns the file of the table of {@link #RULES}. */
  public static Path file() {
    return file(RULES);
  }

  /** Returns the file of the table of {@link #RULES} with other options. */
  public static synchronized Path file(Rules rules) {
    return SOLVED.computeIfAbsent(Tables.tableFor(rules).orElseThrow(), SmallTables::solve);
  }

  public static Table table() {
    return table(RULES);
  }

  public static Table table(Rules rules) {
    return Tables.open(file(rules), GAMES);
  }

  private static Path solve(Rules rules) {
    Path file = FOLDER.resolve("table-" + SOLVED.size() + ".kvt");
    file.toFile().deleteOnExit();
    try {
      Tables.solve(rules, file, (plies, decided, positions) -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file;
  }
}
