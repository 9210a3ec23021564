package kingmaker.arena.server.web;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kingmaker.arena.match.analysis.Accuracy;
import kingmaker.arena.match.analysis.AccuracyCounter;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.GameFeed;
import kingmaker.arena.store.GameTable;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * The accuracy of teams' versions on their ladders. Each game is judged once for each of its teams,
 * when that team's page is requested. One request judges a limited number, so the page stays quick.
 */
public final class LadderAccuracy {
  static final int GAMES_A_READING = 100;

  /** {@code waiting} counts the older games that later requests will add. */
  public record Reading(Accuracy accuracy, int waiting) {}

  /** A change of the rules starts a new ladder. */
  private record LadderKey(long competition, int generation) {}

  private record Backlog(AccuracyCounter tally, Deque<Long> games) {}

  private final Database database;
  private final Optional<Table> table;
  private final Map<LadderKey, LadderBacklogs> ladders = new ConcurrentHashMap<>();

  LadderAccuracy(Database database, Optional<Table> table) {
    this.database = database;
    this.table = table;
  }

  /** Returns nothing unless the table covers the competition and the version has been judged. */
  Optional<Reading> of(Competition competition, Player version) {
    return table
        .filter(perfect -> perfect.covers(competition.settings().rules()))
        .flatMap(
            perfect ->
                ladders
                    .computeIfAbsent(
                        new LadderKey(competition.id(), competition.progress().generation()),
                        key -> new LadderBacklogs())
                    .read(competition, version, perfect))
        .filter(reading -> reading.accuracy().games() > 0);
  }

  /** One ladder's games, grouped by version as they are stored. */
  private final class LadderBacklogs {
    private final Map<Player, Backlog> backlogs = new HashMap<>();
    private long lastId;

    synchronized Optional<Reading> read(Competition competition, Player version, Table perfect) {
      String ladder = competition.tournament(Stage.LADDER);
      new GameFeed(database, ladder).after(lastId).forEach(this::enqueue);
      Backlog backlog = backlogs.get(version);
      if (backlog == null) {
        return Optional.empty();
      }
      if (!backlog.games().isEmpty()) {
        GameTable games = database.games(database.tournaments().find(ladder).orElseThrow());
        Rules rules = competition.settings().rules();
        for (int i = 0; i < GAMES_A_READING && !backlog.games().isEmpty(); i++) {
          GameRecord game = games.find(backlog.games().getLast()).orElseThrow().record();
          List<String> names = game.fixture().names();
          boolean quotable = Collections.disjoint(names, competition.settings().hiddenNames());
          backlog
              .tally()
              .add(GameReview.of(game, rules, perfect), names.indexOf(version.name()), quotable);
          backlog.games().removeLast();
        }
      }
      return Optional.of(new Reading(backlog.tally().accuracy(), backlog.games().size()));
    }

    private void enqueue(GameFeed.Item game) {
      lastId = game.id();
      for (Player player : game.players()) {
        backlogs
            .computeIfAbsent(
                player, p -> new Backlog(new AccuracyCounter(p.name()), new ArrayDeque<>()))
            .games()
            .add(game.id());
      }
    }
  }
}
