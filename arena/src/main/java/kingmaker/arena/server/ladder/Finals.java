package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import kingmaker.arena.cluster.coordinator.RemoteGameExecutor;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionAdmin;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.LocalGameExecutor;
import kingmaker.arena.tournament.run.RunListener;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.perfect.Table;

/**
 * Plays each competition's final and its grading games, one competition at a time, on all game
 * cores or on the workers.
 */
final class Finals {
  private final Database database;
  private final CompetitionAdmin admin;
  private final Optional<Table> table;
  private final ServerBots serverBots;
  private final StandingsCache standings;
  private final CoreAllocator cores;
  private final BackgroundServices.Options options;
  private final RetryBackoff<Long> backoff;
  private final CancellationToken closing = new CancellationToken();

  Finals(
      CompetitionServices services,
      ServerBots serverBots,
      StandingsCache standings,
      CoreAllocator cores,
      BackgroundServices.Options options) {
    this.serverBots = serverBots;
    this.standings = standings;
    this.cores = cores;
    this.options = options;
    database = services.database();
    admin = services.admin();
    table = services.table();
    backoff = new RetryBackoff<>(options.clock(), options.log());
  }

  /** Plays a final that is due to its end, and returns whether there was one. */
  boolean playNext() {
    for (Competition competition : admin.competitions()) {
      boolean due =
          competition.phase() == Phase.FINAL
              || (competition.phase() == Phase.FROZEN && admin.beginFinal(competition));
      if (due && backoff.isDue(competition.id())) {
        try {
          play(admin.competition(competition.id()));
        } catch (CancellationException revoked) {
          return true;
        } catch (RuntimeException e) {
          backoff.failed(competition.id(), "the final of " + competition.slug(), e);
        }
        return true;
      }
    }
    return false;
  }

  Optional<String> notice(Competition competition) {
    if (backoff.isPending(competition.id())) {
      return Optional.of(
          "The final is held up by a problem on the server, and goes on once that is mended.");
    }
    boolean none =
        competition.phase() == Phase.FINISHED
            && standings.finalTable(competition).isEmpty()
            && database.tournaments().find(competition.tournament(Stage.FINAL)).isEmpty();
    return none
        ? Optional.of("There was no final: too few bots had passed their check.")
        : Optional.empty();
  }

  /** Cancels the final that is being played. */
  void close() {
    closing.cancel();
  }

  private void play(Competition competition) {
    CompetitionSetup setup = serverBots.setup(competition);
    List<Entry> teams = new ArrayList<>();
    for (Version version : seeded(competition)) {
      Entry entry = serverBots.entry(version);
      if (!version.team().disqualified()) {
        serverBots.cache().require(setup.settings(), entry);
      }
      teams.add(entry);
    }
    List<Tournament> tournaments =
        Stream.of(setup.finalTournament(teams), setup.gradingTournament(teams))
            .flatMap(Optional::stream)
            .map(tournament -> tournament.withTable(table))
            .toList();
    backoff.succeeded(competition.id());
    for (Tournament tournament : tournaments) {
      // A second run plays again what a stall of the machine made void.
      if (Scoreboard.of(database, run(tournament)).voidGames() > 0) {
        run(tournament);
      }
    }
    admin.finish(competition);
  }

  /** The ladder gives the seeds, and a final that has begun keeps the ones it has. */
  private List<Version> seeded(Competition competition) {
    List<String> order =
        database
            .tournaments()
            .find(competition.tournament(Stage.FINAL))
            .map(Edition::names)
            .orElseGet(
                () ->
                    standings.exact(competition).rows().stream()
                        .map(Leaderboard.Row::name)
                        .toList());
    return admin.finalists(competition).stream()
        .sorted(
            Comparator.comparingInt(
                version -> Math.floorMod(order.indexOf(version.team().name()), order.size() + 1)))
        .toList();
  }

  private Edition run(Tournament tournament) {
    TournamentRun run =
        new TournamentRun(
            database,
            new TournamentRun.Options(executor(tournament), false, Set.of()),
            new Listener(tournament.name()));
    CancellationToken.Registration stop = closing.onCancel(run::cancel);
    try (stop) {
      return run.play(tournament);
    } catch (FailedException e) {
      throw run.isCancelled() ? new CancellationException() : e;
    }
  }

  private GameExecutor executor(Tournament tournament) {
    if (options.distributed()) {
      return new RemoteGameExecutor(options.gameJars());
    }
    return new LocalGameExecutor(
        Capacity.of(tournament, cores.games(), OptionalInt.empty()),
        serverBots.cache(),
        () -> cores.claim(cores.games(), CoreAllocator.Use.FINAL));
  }

  private final class Listener implements RunListener {
    private final String name;

    Listener(String name) {
      this.name = name;
    }

    @Override
    public void warning(String message) {
      options.log().warning(name + ": " + message);
    }

    /** Moves the storing thread off the games' cores. The playing threads pin themselves. */
    @Override
    public void begin(long games, long played) {
      cores.server().confineThisThread();
    }

    @Override
    public void stored(List<PlayedGame> games) {}

    @Override
    public void status(String status) {}
  }
}
