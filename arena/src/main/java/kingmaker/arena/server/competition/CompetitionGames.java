package kingmaker.arena.server.competition;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.report.grading.PlayerView;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.GameIndex;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.GameTable;
import kingmaker.sdk.game.Trait;

/** A competition's stored games, as each person may see them. */
public final class CompetitionGames {
  public static final int MAX_PAGE = 200;

  /**
   * Games, the newest first. For the next page give {@code older} to {@link GameFilter#olderThan}.
   */
  public record Page(List<GameSummary> games, OptionalLong older) {}

  private final ServiceContext context;
  private final Access access;
  private final GameIndex index;

  CompetitionGames(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
    index = new GameIndex(context.database);
  }

  /** In a private stage, a team is shown its own games whatever bot the filter names. */
  public Page games(
      Actor actor, Competition competition, Stage stage, GameFilter filter, int size) {
    Competition current = access.visible(actor, competition.id());
    GameFilter allowed =
        access.confinedTo(actor, current, stage).map(filter::withBot).orElse(filter);
    int most = Math.max(1, Math.min(size, MAX_PAGE));
    List<GameSummary> found =
        index.newest(
            current.tournament(stage), allowed, access.hiddenFrom(actor, current, stage), most + 1);
    return found.size() > most
        ? new Page(found.subList(0, most), OptionalLong.of(found.get(most - 1).id()))
        : new Page(found, OptionalLong.empty());
  }

  /** Returns the games of a challenge that have been played so far, the newest first. */
  public List<GameSummary> games(Actor actor, Challenge challenge) {
    GameFilter filter =
        GameFilter.ALL.withBot(challenge.team().name()).withRound(challenge.round());
    Competition competition = context.competition(challenge.team().competitionId());
    return games(actor, competition, Stage.CHALLENGES, filter, MAX_PAGE).games();
  }

  /** Returns the reasons for which games have ended, to filter by. */
  public List<String> reasons(Actor actor, Competition competition, Stage stage) {
    access.confinedTo(actor, access.visible(actor, competition.id()), stage);
    return index.reasons(competition.tournament(stage));
  }

  /**
   * Returns a game with every move. Logs, notes on moves and the details of forfeits are blank,
   * except for the actor's own seat; the staff see all.
   */
  public PlayedGame game(Actor actor, Competition competition, Stage stage, long id) {
    Competition current = access.visible(actor, competition.id());
    Optional<String> only = access.confinedTo(actor, current, stage);
    Refusal missing = new Refusal.NotFound("There is no such game.");
    GameTable table = table(current, stage).orElseThrow(() -> missing);
    GameRecord record = table.find(id).orElseThrow(() -> missing).record();
    List<String> names = record.fixture().names();
    if (!names.containsAll(only.stream().toList())
        || !Collections.disjoint(names, access.hiddenFrom(actor, current, stage))) {
      throw missing;
    }
    PlayedGame game = new PlayedGame(record, table.logs(record));
    if (access.isStaff(actor, current.id())) {
      return game;
    }
    if (tooEarly(table, stage).test(record)) {
      throw new Refusal.Forbidden(
          "This game is shown once its bots have played the same luck from the other seats.");
    }
    int seat =
        access.teamOf(actor, current.id()).map(team -> names.indexOf(team.name())).orElse(-1);
    return PlayerView.of(game, seat, record.conditions().rules(context.games));
  }

  /**
   * Writes every game of every stage for the staff, one JSON record a line, as {@code export --all}
   * does. A refusal comes before anything is written.
   */
  public void writeAll(Actor actor, Competition competition, Appendable out) {
    access.requireStaff(actor, competition.id());
    for (Stage stage : Stage.values()) {
      table(competition, stage).ifPresent(table -> table.forEachStored(game -> write(game, out)));
    }
  }

  /** Returns the first of these public games whose replay anyone may see by now. */
  public Optional<GameSummary> firstReplayable(
      Competition competition, Stage stage, List<GameSummary> games) {
    if (!competition.settings().rules().has(Trait.CHANCE)) {
      return games.stream().findFirst();
    }
    return table(competition, stage)
        .flatMap(
            table -> {
              Predicate<GameRecord> tooEarly = tooEarly(table, stage);
              return games.stream()
                  .filter(game -> !tooEarly.test(table.find(game.id()).orElseThrow().record()))
                  .findFirst();
            });
  }

  /** The ladder and challenges store whole blocks, and never play their luck again. */
  private static Predicate<GameRecord> tooEarly(GameTable table, Stage stage) {
    return stage == Stage.LADDER || stage == Stage.CHALLENGES
        ? game -> false
        : table.luckStillToBePlayed();
  }

  private Optional<GameTable> table(Competition competition, Stage stage) {
    return context
        .database
        .tournaments()
        .find(competition.tournament(stage))
        .map(context.database::games);
  }

  private static void write(GameTable.Stored game, Appendable out) {
    try {
      out.append(RecordWriter.game(game.record(), game.standing())).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
