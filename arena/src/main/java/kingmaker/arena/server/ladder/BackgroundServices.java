package kingmaker.arena.server.ladder;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.competition.FinalEstimate;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.GameIndex;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * All that a competition server does by itself: it checks uploads, plays ladders, challenges and
 * finals, and keeps the standings in memory. It finds its work in the database, so after a restart
 * it continues where it stopped. Any thread may call it, and no method waits for a bot.
 *
 * <p>Nothing here asks who is calling: look the competition up as the person first. Its stored
 * tournaments are named by {@link Competition#tournament}.
 */
public final class BackgroundServices implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(500);

  /** So that one slow build does not hold up every other team. */
  private static final int LEAST_CHECKERS = 2;

  /**
   * How the services run.
   *
   * @param folder where uploads are unpacked and built. All of it can be made again
   * @param riskAccepted whether uploads run without the sandbox, with all the server's rights
   * @param distributed whether workers play the games. Uploads are still checked here
   * @param gameJars added games, for the bots' class path
   * @param cores those for the whole server, as from {@link Cores#allowed}
   * @param log takes what the operator should know, from any thread. It may quote users' text
   * @param sandboxPaths further files and folders that every bot may read
   */
  public record Options(
      Path folder,
      boolean riskAccepted,
      boolean distributed,
      List<Path> gameJars,
      Cores cores,
      Clock clock,
      UserLog log,
      List<Path> sandboxPaths) {
    /** Makes options without further sandbox paths. */
    public Options(
        Path folder,
        boolean riskAccepted,
        boolean distributed,
        List<Path> gameJars,
        Cores cores,
        Clock clock,
        UserLog log) {
      this(folder, riskAccepted, distributed, gameJars, cores, clock, log, List.of());
    }

    private Options withLog(UserLog other) {
      return new Options(
          folder, riskAccepted, distributed, gameJars, cores, clock, other, sandboxPaths);
    }
  }

  /** The games that finished last, the newest first. */
  public record Latest(Stage stage, List<GameSummary> games) {}

  private final CompetitionServices services;
  private final Options options;
  private final RecentWarnings warnings;
  private final CoreAllocator cores;
  private final ServerBots serverBots;
  private final StandingsCache standings;
  private final UploadProcessor uploads;
  private final Finals finals;
  private final BrowserGames browserGames;
  private final List<BackgroundLoop> loops = new ArrayList<>();
  private final List<LadderCore> ladderCores = new ArrayList<>();
  private @Nullable RemoteLadderRunner remoteLadder;

  private BackgroundServices(CompetitionServices services, Options given) {
    this.services = services;
    warnings =
        given.log() instanceof RecentWarnings kept
            ? kept
            : new RecentWarnings(given.log(), given.clock());
    options = given.withLog(warnings);
    cores = new CoreAllocator(options.cores());
    serverBots = new ServerBots(services, options);
    standings = new StandingsCache(services);
    uploads = new UploadProcessor(services, serverBots, cores, options);
    finals = new Finals(services, serverBots, standings, cores, options);
    browserGames =
        new BrowserGames(
            BrowserGames.MOST_BOTS, BrowserGames.IDLE_TIMEOUT, cores.server(), options.log());
  }

  /**
   * Computes the leaderboards and begins work. Until {@link #close}, every thread of this process
   * but the games' own is kept off the games' cores.
   *
   * @throws FailedException if there is no sandbox and the risk is not accepted
   */
  public static BackgroundServices start(CompetitionServices services, Options options) {
    BackgroundServices background = new BackgroundServices(services, options);
    background.begin();
    return background;
  }

  /** Returns the ladder's standings from memory: the same object until they change. */
  public Leaderboard leaderboard(Competition competition) {
    return standings.leaderboard(competition);
  }

  /** Returns the final's standings from memory, once it is under way. */
  public Optional<FinalStandings> finalTable(Competition competition) {
    return standings.finalTable(competition);
  }

  /** Returns the final's latest games if it has any, and otherwise the ladder's. */
  public Latest latest(Competition competition, int count) {
    Stage stage =
        finalTable(competition).filter(table -> table.played() > 0).isPresent()
            ? Stage.FINAL
            : Stage.LADDER;
    return new Latest(
        stage,
        new GameIndex(services.database())
            .newest(competition.tournament(stage), GameFilter.ALL, Set.of(), count));
  }

  /** Returns why games are not being played where one would expect some, in words for everyone. */
  public Optional<String> notice(Competition competition) {
    if (remoteLadder != null
        && !remoteLadder.hasWorkers()
        && competition.phase() != Phase.FINISHED) {
      return Optional.of("No worker is alive, so games wait until one is.");
    }
    if (competition.phase().finalHasBegun()
        || (competition.phase() == Phase.FROZEN && competition.progress().finalPaused())) {
      return finals.notice(competition);
    }
    List<Leaderboard.Row> rows = leaderboard(competition).rows();
    int seats = competition.settings().rules().players();
    if (rows.stream().allMatch(Leaderboard.Row::staff)) {
      return Optional.of("The ladder begins when a team's bot has passed its check.");
    }
    return rows.size() < seats
        ? Optional.of("The ladder begins when there are " + seats + " bots to fill a game.")
        : Optional.empty();
  }

  /** Returns the server's log, which keeps its latest warnings. */
  public RecentWarnings warnings() {
    return warnings;
  }

  /** Returns the folder in which uploads are unpacked and built. */
  public Path folder() {
    return options.folder();
  }

  /** Estimates a final of this many teams on this server's cores, or on its workers. */
  public FinalEstimate estimate(CompetitionSettings settings, int teams) {
    return FinalEstimate.of(
        settings,
        teams,
        remoteLadder == null ? cores.games().fair() : Math.max(1, remoteLadder.slots()));
  }

  /** Returns the staff bots that are not hidden and can play. */
  public List<Entry> visibleStaff(Competition competition) {
    return serverBots.setup(competition).staff();
  }

  /** Returns whether workers play the games. */
  public boolean isDistributed() {
    return options.distributed();
  }

  /**
   * Begins a game between a person and a staff or sample bot, which takes all the other seats.
   *
   * @param owner identifies the person, whose earlier game ends
   * @throws BadInputException if there is no such seat, or the bot lacks the table of these rules
   * @throws FailedException if too many browserGames are playing
   */
  public BrowserGame play(String owner, Rules rules, int seat, Entry bot) {
    BotRuntime.Settings settings = serverBots.casualSettings();
    Entry withTable = bot.withTable(rules, services::table);
    return browserGames.start(
        owner,
        rules,
        seat,
        bot.name(),
        () ->
            PreparedBot.of(bot.player(), serverBots.cache().program(settings, withTable), false)
                .withParams(bot.params()),
        settings);
  }

  /** Returns the game that a person has begun and not finished. */
  public Optional<BrowserGame> gameInProgress(String owner) {
    return browserGames.inProgress(owner);
  }

  /** Returns what a competition's bots may use on this server. */
  public ResourceLimits limits(Competition competition) {
    ResourceLimits chosen = competition.settings().play().settings().limits();
    return options.riskAccepted() ? chosen : chosen.inSandbox();
  }

  /** Returns a person's game, if it is theirs. One that is over is remembered for a while. */
  public Optional<BrowserGame> game(String owner, String id) {
    return browserGames.find(id).filter(game -> game.owner().equals(owner));
  }

  /**
   * Ends every bot. Unfinished games and checks are dropped, and are done again after the next
   * start.
   */
  @Override
  public void close() {
    loops.forEach(BackgroundLoop::stop);
    uploads.close();
    finals.close();
    cores.close();
    serverBots.cache().close();
    browserGames.close();
    if (remoteLadder != null) {
      remoteLadder.stop();
    }
    loops.forEach(BackgroundLoop::join);
    ladderCores.forEach(LadderCore::endBots);
    if (remoteLadder != null) {
      remoteLadder.join();
    }
    options.cores().confineThisProcess();
  }

  private void begin() {
    RemoteLadderRunner.recover(services, serverBots);
    standings.refresh();
    cores.server().confineThisProcess();
    BackgroundLoop rater =
        add("leaderboard", standings::refresh).restingAfterWork(StandingsCache.REST);
    UploadCache unpacked = serverBots.unpacked();
    add("final", () -> unpacked.leasing(finals::playNext));
    add(
        "final-control",
        () -> {
          finals.supervise();
          return false;
        });
    for (int n = 0; n < Math.max(LEAST_CHECKERS, cores.server().fair()); n++) {
      add("check", () -> unpacked.leasing(uploads::checkNext));
    }
    add(
            "upload-cache",
            () -> {
              unpacked.evict();
              return false;
            })
        .restingAfterWork(UploadCache.REST);
    add("log-budget", new LogTrimmer(services)::trimNext).restingAfterWork(LogTrimmer.REST);
    Ladders ladders = new Ladders(services, serverBots, standings, options, rater::wake);
    ChallengeQueue challenges = new ChallengeQueue(services, serverBots, options);
    BiPredicate<GameExecutor, LadderStreak> playNext =
        (executor, streak) ->
            unpacked.leasing(
                () -> {
                  boolean challenged = challenges.playNext(executor);
                  return ladders.playNext(executor, streak) || challenged;
                },
                executor::keptBots);
    if (options.distributed()) {
      remoteLadder =
          new RemoteLadderRunner(
              services.database(),
              options,
              executor -> playNext.test(executor, new LadderStreak()));
      remoteLadder.onBlockEnded(add("ladder", remoteLadder::openNext)::wake);
    } else {
      for (int n = 0; n < cores.games().fair(); n++) {
        LadderCore core = new LadderCore(cores, cores.game(n), serverBots.cache(), playNext);
        ladderCores.add(core);
        add("ladder", core::playNext);
      }
    }
    loops.forEach(loop -> loop.start(POLL));
    services.changes().listen(() -> loops.forEach(BackgroundLoop::wake));
  }

  private BackgroundLoop add(String name, BooleanSupplier step) {
    BackgroundLoop loop = new BackgroundLoop(name, step, options.log());
    loops.add(loop);
    return loop;
  }
}
