package kingmaker.arena.server.ladder;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import kingmaker.arena.cluster.coordinator.RemoteGameExecutor;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.BlockRequest;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.tournament.run.PlayedBlock;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;

/** Plays the ladders of all competitions that are neither paused nor in their final. */
final class Ladders {
  private final CompetitionServices services;
  private final ServerBots serverBots;
  private final StandingsCache standings;
  private final Clock clock;
  private final Runnable onStored;
  private final RetryBackoff<Player> unrunnable;
  private final Map<Long, LadderState> ladders = new ConcurrentHashMap<>();
  private final TeamUsage usage = new TeamUsage();

  Ladders(
      CompetitionServices services,
      ServerBots serverBots,
      StandingsCache standings,
      BackgroundServices.Options options,
      Runnable onStored) {
    this.services = services;
    this.serverBots = serverBots;
    this.standings = standings;
    this.onStored = onStored;
    clock = options.clock();
    unrunnable = new RetryBackoff<>(clock, options.log());
  }

  /**
   * Plays a block of the ladder that has had the least time, unless the core's streak goes on.
   * Returns whether any ladder wanted one.
   */
  boolean playNext(GameExecutor executor, LadderStreak streak) {
    List<Competition> open =
        services.admin().competitions().stream().filter(Ladders::isOpen).toList();
    Set<Player> running = executor.keptBots();
    for (Competition competition : inTurn(open, id -> !running.isEmpty() && streak.staysWith(id))) {
      List<Version> active = services.admin().active(competition);
      List<Player> roster =
          StandingsCache.roster(services, competition, active).stream()
              .filter(unrunnable::isDue)
              .toList();
      LadderState ladder = ladders.computeIfAbsent(competition.id(), id -> new LadderState());
      long seed = ThreadLocalRandom.current().nextLong();
      int seats = competition.settings().rules().players();
      Set<Player> preferred = streak.prefersRunningBots(competition.id()) ? running : Set.of();
      // Staff bots don't play by themselves until a team has entered.
      Optional<List<Player>> group =
          active.isEmpty()
              ? Optional.empty()
              : ladder.next(
                  roster,
                  preferred,
                  standings.leaderboard(competition),
                  seats,
                  seed,
                  clock.instant());
      if (group.isPresent()) {
        try {
          CompetitionSetup setup = serverBots.setup(competition);
          ready(setup, group.get(), active)
              .flatMap(bots -> play(executor, setup, bots, roster, seed))
              .ifPresent(played -> note(setup, ladder, streak, played, open.size()));
        } finally {
          ladder.ended(clock.instant());
        }
        return true;
      }
    }
    return false;
  }

  static boolean isOpen(Competition competition) {
    return !competition.paused() && !competition.phase().finalHasBegun();
  }

  /** Call this in a transaction. */
  static void store(CompetitionServices services, CompetitionSetup setup, List<PlayedGame> block) {
    Competition competition = setup.competition();
    if (!block.get(0).record().conditions().equals(setup.fixedSettings().conditions())) {
      // A worker played it before the rules were changed.
      return;
    }
    OpenTournament stored =
        new OpenTournament(services.database(), competition.tournament(Stage.LADDER));
    stored.store(setup.fixedSettings(), setup.plan(), block, OptionalInt.empty());
    // One of these versions may have been replaced while it played.
    stored.enter(
        StandingsCache.roster(services, competition, services.admin().active(competition)));
  }

  private synchronized List<Competition> inTurn(List<Competition> open, LongPredicate goesFirst) {
    return open.stream()
        .sorted(
            Comparator.comparing((Competition competition) -> !goesFirst.test(competition.id()))
                .thenComparingDouble(competition -> usage.load(competition.slug())))
        .toList();
  }

  /** A bot that the server can no longer run is skipped for a while, and loses no game. */
  private Optional<List<Entry>> ready(
      CompetitionSetup setup, List<Player> group, List<Version> active) {
    List<Entry> bots = new ArrayList<>();
    for (Player bot : group) {
      try {
        Stream<Entry> teams =
            active.stream().filter(version -> version.player().equals(bot)).map(serverBots::entry);
        Stream<Entry> staff = setup.staff().stream().filter(entry -> entry.player().equals(bot));
        Entry entry =
            Stream.concat(teams, staff)
                .findFirst()
                .orElseThrow(() -> new FailedException("it has just been replaced"))
                .withTable(setup.rules(), services::table);
        serverBots.cache().require(setup.settings(), entry);
        bots.add(entry);
      } catch (FailedException | BadInputException e) {
        unrunnable.failed(bot, bot.name() + " on the ladder", e);
        return Optional.empty();
      }
    }
    return Optional.of(bots);
  }

  /**
   * A ladder's games are public, so its processes may be kept: but not across a change of the
   * rules. A bot that no worker can run is skipped for a while too.
   */
  private Optional<PlayedBlock> play(
      GameExecutor executor,
      CompetitionSetup setup,
      List<Entry> bots,
      List<Player> roster,
      long seed) {
    Competition competition = setup.competition();
    String scope = competition.id() + "/" + competition.progress().generation();
    try {
      return executor.play(
          serverBots
              .block(setup, Stage.LADDER, bots, seed, block -> store(services, setup, block))
              .withReuse(new BlockRequest.Reuse(scope, Set.copyOf(roster))));
    } catch (RemoteGameExecutor.Unplayable e) {
      bots.stream()
          .filter(bot -> e.concerns(bot.name()))
          .forEach(bot -> unrunnable.failed(bot.player(), bot.name() + " on the ladder", e));
      return Optional.empty();
    }
  }

  private void note(
      CompetitionSetup setup,
      LadderState ladder,
      LadderStreak streak,
      PlayedBlock played,
      int openLadders) {
    long thinkingMicros =
        played.records().stream()
            .flatMap(game -> game.plies().stream())
            .mapToLong(Ply::micros)
            .sum();
    streak.played(setup.competition().id(), played.seconds(), thinkingMicros / 1e6);
    played.records().get(0).fixture().players().forEach(unrunnable::succeeded);
    ladder.played(played.records(), setup.rules().start(), played.seconds());
    synchronized (this) {
      usage.began(List.of(), openLadders);
      usage.charge(setup.competition().slug(), played.seconds());
    }
    onStored.run();
  }
}
