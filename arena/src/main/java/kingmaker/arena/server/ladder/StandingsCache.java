package kingmaker.arena.server.ladder;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameFeed;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.OpenTournament;

/** Every competition's standings. One thread computes them, and readers never wait for it. */
final class StandingsCache {
  /**
   * The thread rests this many times as long as it worked, so it takes a fifth of a core at most.
   */
  static final int REST = 4;

  private final CompetitionServices services;
  private final Map<Long, Board> boards = new ConcurrentHashMap<>();

  StandingsCache(CompetitionServices services) {
    this.services = services;
  }

  Leaderboard leaderboard(Competition competition) {
    return board(competition).leaderboard;
  }

  Optional<FinalStandings> finalTable(Competition competition) {
    return board(competition).finalTable;
  }

  /** Brings all standings up to date, and returns whether some history is still to be computed. */
  boolean refresh() {
    // Read first: a change that comes during the refresh must still look new to the next.
    long revision = services.changes().revision();
    boolean more = false;
    for (Competition competition : services.admin().competitions()) {
      more |= board(competition).refresh(competition, revision);
    }
    return more;
  }

  /** Returns the leaderboard with every game that is stored by now. */
  Leaderboard exact(Competition competition) {
    board(competition).refresh(competition, Board.NEVER);
    return leaderboard(competition);
  }

  /** Returns who is on a ladder: the staff bots that are not hidden, and these teams' versions. */
  static List<Player> roster(
      CompetitionServices services, Competition competition, List<Version> active) {
    return Stream.concat(
            services.admin().visibleStaff(competition).stream(),
            active.stream().map(Version::player))
        .toList();
  }

  private Board board(Competition competition) {
    return boards.computeIfAbsent(competition.id(), id -> new Board());
  }

  private final class Board {
    static final long NEVER = -1;

    volatile Leaderboard leaderboard = Leaderboard.EMPTY;
    volatile Optional<FinalStandings> finalTable = Optional.empty();

    private LadderRatings ratings = new LadderRatings(RateBy.RANKS);
    private List<Player> roster = List.of();
    private Set<String> disqualified = Set.of();
    private long seenRevision = NEVER;
    private long lastGame;
    private int generation;

    synchronized boolean refresh(Competition competition, long revision) {
      boolean changed = revision == NEVER || revision != seenRevision;
      if (changed) {
        readField(competition);
        seenRevision = revision;
      }
      boolean grown = readGames(competition);
      boolean extended = ratings.extendHistory();
      if (changed || grown || extended) {
        Set<String> staff =
            competition.settings().visibleStaff().stream()
                .map(bot -> bot.name())
                .collect(Collectors.toSet());
        Leaderboard fresh = ratings.leaderboard(roster, staff);
        leaderboard = fresh.equals(leaderboard) ? leaderboard : fresh;
      }
      if (competition.phase().finalHasBegun()) {
        readFinal(competition, changed);
      } else {
        finalTable = Optional.empty();
      }
      return extended;
    }

    private void readField(Competition competition) {
      roster = roster(services, competition, services.admin().active(competition));
      Set<String> out =
          services.admin().teams(competition).stream()
              .filter(Team::disqualified)
              .map(Team::name)
              .collect(Collectors.toSet());
      RateBy rateBy = competition.settings().rateBy();
      if (!out.equals(disqualified)
          || rateBy != ratings.rateBy()
          || generation != competition.progress().generation()) {
        generation = competition.progress().generation();
        disqualified = out;
        ratings = new LadderRatings(rateBy);
        lastGame = 0;
      }
      // So that the commands, which read the stored list of bots, show the same field.
      new OpenTournament(services.database(), competition.tournament(Stage.LADDER)).enter(roster);
    }

    private boolean readGames(Competition competition) {
      List<GameFeed.Item> games =
          new GameFeed(services.database(), competition.tournament(Stage.LADDER)).after(lastGame);
      if (games.isEmpty()) {
        return false;
      }
      lastGame = games.get(games.size() - 1).id();
      ratings.add(
          games.stream()
              .filter(
                  game ->
                      game.players().stream().noneMatch(bot -> disqualified.contains(bot.name())))
              .toList());
      return true;
    }

    private boolean isSetAside(Edition edition) {
      GameTable.Totals totals = services.database().games(edition).totals();
      return totals.current() == 0 && totals.superseded() > 0;
    }

    private void readFinal(Competition competition, boolean changed) {
      String name = competition.tournament(Stage.FINAL);
      if (changed || competition.phase() == Phase.FINAL) {
        long seed = competition.settings().fixedSettings().seed();
        finalTable =
            services
                .database()
                .tournaments()
                .find(name)
                .filter(edition -> !isSetAside(edition))
                .map(
                    edition ->
                        FinalStandings.of(
                            services.database(),
                            edition,
                            seed,
                            services.admin().teams(competition)));
      }
    }
  }
}
