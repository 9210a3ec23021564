package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.format.Scheduler;

/**
 * What a tournament's stored games add up to.
 *
 * @param results the rated games, those of hidden bots included
 * @param scheduler the format, which has been given every game
 * @param scoring how the tournament rates and ranks, with what its format adds
 */
public record Scoreboard(
    Results results,
    Scheduler scheduler,
    RatingOptions scoring,
    int voidGames,
    Classroom classroom) {

  public static Scoreboard of(Database database, Edition edition) {
    RunSettings plan = RunSettings.of(edition);
    Participants field =
        new Participants(
            edition.names(), edition.conditions().players(), FixedSettings.of(edition).seed());
    Scheduler scheduler = plan.format().begin(field, plan.scoring());
    Results results = new Results(field.names());
    int[] voidGames = {0};
    Consumer<GameResult> count =
        game -> {
          if (game.isVoid()) {
            voidGames[0]++;
          } else {
            results.add(game.block(), game.bots(), game.ranks(), game.forfeited(), game.copyKey());
            results.scores().add(game.bots(), game.scores());
          }
        };
    if (plan.format().followsResults()) {
      // Games beyond a verdict are only superseded when their run ends.
      List<GameResult> all = new ArrayList<>();
      database.games(edition).forEachResult(all::add);
      all.forEach(scheduler::add);
      Set<Long> surplus = Set.copyOf(scheduler.surplus());
      all.stream().filter(game -> !surplus.contains(game.id())).forEach(count);
    } else {
      database.games(edition).forEachResult(count.andThen(scheduler::add));
    }
    RatingOptions scoring = withStaffMarked(scheduler.shape(plan.scoring()), plan.classroom());
    return new Scoreboard(results, scheduler, scoring, voidGames[0], plan.classroom());
  }

  /** Returns the standings as all may see them. Hidden bots have no row, but their games count. */
  public Standings standings(RatingOptions options) {
    return withoutHidden(Standings.of(results, options));
  }

  /** Returns whether all may see a game between these bots. */
  public boolean shows(List<String> players) {
    return players.stream().noneMatch(classroom.hidden()::contains);
  }

  /** Takes the hidden bots out of standings that were made from {@link #results} or a prefix. */
  public Standings withoutHidden(Standings all) {
    Set<String> hidden = classroom.hidden();
    List<Standings.Row> rows = new ArrayList<>();
    for (Standings.Row row : all.rows()) {
      if (!hidden.contains(row.name())) {
        boolean nextIsShown =
            row.rank() < all.rows().size() && !hidden.contains(all.rows().get(row.rank()).name());
        rows.add(
            new Standings.Row(
                rows.size() + 1,
                row.bot(),
                row.name(),
                row.elo(),
                row.eloLow(),
                row.eloHigh(),
                row.games(),
                row.wins(),
                row.draws(),
                row.losses(),
                row.points(),
                row.forfeits(),
                nextIsShown ? row.los() : null,
                row.group()));
      }
    }
    List<List<String>> groups =
        all.groups().stream()
            .map(group -> group.stream().filter(name -> !hidden.contains(name)).toList())
            .toList();
    return new Standings(
        all.games(),
        List.copyOf(rows),
        all.crossTable(),
        all.seats(),
        all.identicalGames(),
        groups,
        all.options());
  }

  private static RatingOptions withStaffMarked(RatingOptions scoring, Classroom classroom) {
    Map<String, String> roles = new HashMap<>();
    classroom.staff().stream()
        .filter(bot -> !bot.hidden())
        .forEach(bot -> roles.put(bot.name(), "staff"));
    return roles.isEmpty() ? scoring : scoring.withColumn("role", roles);
  }
}
