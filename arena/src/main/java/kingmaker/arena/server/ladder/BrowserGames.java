package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.Rules;

/**
 * The games that people are playing against bots. They run beside the web server and not on the
 * ladder's cores, so their bots get a short time to think and a long grace.
 */
final class BrowserGames implements AutoCloseable {
  static final int MOST_BOTS = 12;
  static final Duration IDLE_TIMEOUT = Duration.ofMinutes(10);

  private static final TimeControl CLOCK = new TimeControl(500, 0, 0, 10_000);
  private static final int KEPT = 200;

  private final int mostBots;
  private final Duration idleTimeout;
  private final Cores cores;
  private final UserLog log;
  private final Map<String, BrowserGame> games = new LinkedHashMap<>();

  /** Makes a bot ready, which may take a build. */
  interface Opponent {
    PreparedBot prepare() throws NotRunnableException;
  }

  BrowserGames(int mostBots, Duration idleTimeout, Cores cores, UserLog log) {
    this.log = log;
    this.mostBots = mostBots;
    this.idleTimeout = idleTimeout;
    this.cores = cores;
  }

  /** Begins a game in which one bot has all the other seats. It ends the owner's earlier game. */
  synchronized BrowserGame start(
      String owner,
      Rules rules,
      int seat,
      String botName,
      Opponent bot,
      BotRuntime.Settings settings) {
    if (seat < 0 || seat >= rules.players()) {
      throw new BadInputException("the seat must be from 0 to " + (rules.players() - 1));
    }
    List<BrowserGame> running = games.values().stream().filter(game -> !game.isOver()).toList();
    int busy =
        running.stream()
            .filter(game -> !game.owner().equals(owner))
            .mapToInt(game -> game.view().players().size() - 1)
            .sum();
    if (busy + rules.players() - 1 > mostBots) {
      throw new FailedException(
          "all the bots are playing other people. Try again in a few minutes");
    }
    running.stream().filter(game -> game.owner().equals(owner)).forEach(BrowserGame::leave);
    games.values().removeIf(game -> games.size() >= KEPT && game.isOver());

    List<String> names =
        IntStream.range(0, rules.players()).mapToObj(at -> at == seat ? "you" : botName).toList();
    BrowserGame game = new BrowserGame(owner, rules, seat, names, idleTimeout);
    games.put(game.id(), game);
    Threads.daemon("person", () -> play(game, botName, bot, settings));
    return game;
  }

  synchronized Optional<BrowserGame> inProgress(String owner) {
    return games.values().stream()
        .filter(game -> game.owner().equals(owner) && !game.isOver())
        .findAny();
  }

  synchronized Optional<BrowserGame> find(String id) {
    return Optional.ofNullable(games.get(id));
  }

  @Override
  public synchronized void close() {
    games.values().forEach(game -> game.end("The server has stopped."));
  }

  private void play(BrowserGame game, String botName, Opponent bot, BotRuntime.Settings settings) {
    try {
      PreparedBot prepared = bot.prepare();
      // A slot keeps one process for each player, so each seat gets a fingerprint of its own.
      List<PreparedBot> bots =
          IntStream.range(1, game.view().players().size())
              .mapToObj(n -> prepared.as(new Player(botName, "copy " + n)))
              .toList();
      game.play(settings, cores, CLOCK, bots);
    } catch (NotRunnableException | RuntimeException e) {
      // A game that was left or closed ends with an exception too.
      if (!game.isOver()) {
        log.warning("a person's game could not be played: " + e.getMessage());
        String cause =
            e instanceof GameFailedException
                ? "The game's own program failed."
                : "The bot could not be started.";
        game.end(cause + " The server's log says why.");
      }
    }
  }
}
