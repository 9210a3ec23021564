package kingmaker.arena.testing;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.store.Database;

/** A folder with one tournament file and one database, and the commands on them. */
public record TestTournament(Path file, Object location) {
  public static final String VALLEY = "game = 'kings-valley'\n";

  public TestTournament(Path dir, String database) {
    this(dir.resolve("cup.toml"), dir.resolve(database));
  }

  /** Returns one whose database is at a path or a URL. */
  public static TestTournament at(Path file, String location) {
    return new TestTournament(file, (Object) location);
  }

  public Path db() {
    return Path.of(location.toString());
  }

  /** Returns entries for cheap deterministic bots with these names. */
  public static String bots(String... names) {
    return Arrays.stream(names)
        .map(name -> TestBots.entry(name, TestBots.steady()))
        .collect(Collectors.joining());
  }

  public TestTournament write(String toml) {
    try {
      Files.writeString(file, toml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  public Cli run(Object... flags) {
    return command("run", Stream.concat(Stream.of(file), Stream.of(flags)).toArray());
  }

  public Cli command(String name, Object... arguments) {
    return Cli.run(
        Stream.concat(Stream.of(name, "--db", location), Stream.of(arguments)).toArray());
  }

  /** Returns the games that count, as they are stored. */
  public List<GameRecord> records() {
    List<GameRecord> games = new ArrayList<>();
    try (Database database = Database.open(location.toString())) {
      database.games(database.tournaments().get(Optional.empty())).forEachRecord(games::add);
    }
    return games;
  }

  /** Returns the exported games without their times, which no two runs share. */
  public List<JsonObject> games(Object... flags) {
    List<JsonObject> games = command("export", flags).expect(0).jsonLines();
    games.forEach(game -> game.remove("times_ms"));
    return games;
  }
}
