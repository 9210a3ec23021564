package kingmaker.arena.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.RunListener;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Outcome;

/** Tournaments and results for tests that launch no bot. */
public final class FakeGames {
  private FakeGames() {}

  /** Collects what a run tells its user. */
  public static final class Messages implements RunListener {
    public final List<String> all = new CopyOnWriteArrayList<>();

    @Override
    public void notice(String message) {
      all.add(message);
    }

    @Override
    public void warning(String message) {
      all.add(message);
    }

    @Override
    public void begin(long games, long played) {}

    @Override
    public void stored(List<PlayedGame> games) {}

    @Override
    public void status(String status) {}
  }

  /** Returns the tournament "cup". A bot is given as NAME, or as NAME:FINGERPRINT. */
  public static Tournament tournament(Path dir, String settings, String... bots) {
    StringBuilder toml = new StringBuilder("name = 'cup'\ngame = 'kings-valley'\n" + settings);
    for (String bot : bots) {
      toml.append("\n[[bots]]\nname = '%s'\nsample = 'random'".formatted(bot.split(":", 2)[0]));
    }
    Path file = dir.resolve("cup.toml");
    try {
      Files.writeString(file, toml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Tournament read = TournamentFile.read(file, Games.installed(), Optional::empty, UserLog.SILENT);
    BotSource source = read.entries().get(0).source();
    List<Entry> entries =
        Stream.of(bots).map(bot -> new Entry(bot.split(":", 2)[0], source, false, bot)).toList();
    return new Tournament(
        read.name(),
        read.rules(),
        read.fixedSettings(),
        read.plan(),
        entries,
        read.settings(),
        read.concurrency());
  }

  /** Returns a game that the bot whose name comes first in the alphabet has won. */
  public static PlayedGame won(GameSpec game) {
    List<String> names = game.fixture().names();
    return ended(game, Outcome.win(names.indexOf(Collections.min(names)), 2, Outcome.RESIGN));
  }

  public static PlayedGame ended(GameSpec game, Outcome outcome) {
    return new PlayedGame(
        new GameRecord(game.fixture(), game.conditions(), 0, List.of(), outcome, List.of()),
        List.of("", ""));
  }

  /** Returns the games of "cup" that count, by id. */
  public static List<Fixture> stored(Database database) {
    List<Fixture> games = new ArrayList<>();
    database
        .games(database.tournaments().find("cup").orElseThrow())
        .forEachRecord(game -> games.add(game.fixture()));
    games.sort(Comparator.comparingLong(Fixture::id));
    return games;
  }
}
