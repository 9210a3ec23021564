package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;

/**
 * Brings what is stored under a tournament's name in line with what is now asked for, in one
 * transaction: it extends the tournament, supersedes outdated games, or refuses.
 */
final class Reconciler {
  private static final String WAY_OUT =
      "Undo that, give the tournament a new name, or run with --restart, which begins again and"
          + " keeps the old games as superseded";

  private final Database database;
  private final Tournament asked;
  private final List<String> notices = new ArrayList<>();

  private Reconciler(Database database, Tournament asked) {
    this.database = database;
    this.asked = asked;
  }

  /** The caller must hold the tournament's lock. */
  static Edition reconcile(
      Database database, Tournament asked, TournamentRun.Options options, UserLog log) {
    Reconciler reconciler = new Reconciler(database, asked);
    database.atomically(() -> reconciler.apply(options));
    reconciler.notices.forEach(log::notice);
    return database.tournaments().find(asked.name()).orElseThrow();
  }

  private void apply(TournamentRun.Options options) {
    Optional<Edition> stored = database.tournaments().find(asked.name());
    long games = stored.map(edition -> database.games(edition).totals().current()).orElse(0L);
    Edition edition;
    RateBy unlessChosen = RateBy.usualFor(asked.rules());
    if (stored.isPresent() && games > 0 && !options.restart()) {
      edition = stored.get();
      unlessChosen = RunSettings.of(edition).scoring().rateBy();
      refuseChanges(edition, options.replayed());
      acceptGame(edition, options.sameRules());
      refuseReplacedVersions(edition);
      supersedeOutdated(edition, options.replayed());
    } else {
      edition =
          database
              .tournaments()
              .begin(
                  asked.name(),
                  asked.fixedSettings().conditions(),
                  asked.fixedSettings().withSecret().toJson());
      if (games > 0) {
        notices.add("Restarting: " + Words.count(games, "earlier game") + " kept as superseded.");
      }
    }
    RateBy rateBy = Objects.requireNonNullElse(asked.plan().scoring().chosenRateBy(), unlessChosen);
    database
        .tournaments()
        .update(
            edition,
            asked.plan().withScoring(scoring -> scoring.withRateBy(rateBy)).toJson(),
            asked.roster());
  }

  private void refuseChanges(Edition edition, Set<String> replayed) {
    List<String> changes =
        new ArrayList<>(asked.fixedSettings().changesFrom(FixedSettings.of(edition)));
    Format was = RunSettings.of(edition).format();
    Format now = asked.plan().format();
    if (!was.name().equals(now.name())) {
      changes.add("format was " + was.name() + " and is now " + now.name());
    } else if (now.followsResults()) {
      now.objectionToChangeFrom(was).ifPresent(changes::add);
      if (!replayed.isEmpty() || !edition.roster().equals(asked.roster())) {
        changes.add(
            "in a "
                + now.name()
                + " that has begun, no bot can be changed, added, taken out, moved or replayed");
      }
      if (!Objects.equals(
          RunSettings.of(edition).scoring().points(), asked.plan().scoring().points())) {
        changes.add("[points] has changed, by which its earlier rounds were decided");
      }
    }
    if (!changes.isEmpty()) {
      throw new BadInputException(
          "\"%s\" already has games, and %s.\n%s"
              .formatted(asked.name(), String.join("; ", changes), WAY_OUT));
    }
  }

  private void acceptGame(Edition edition, boolean sameRules) {
    GameConditions now = asked.fixedSettings().conditions();
    if (now.hasOtherDigestThan(edition.conditions())) {
      String news =
          "\"%s\" already has games, and the files of the game %s have changed since"
              .formatted(asked.name(), now.game());
      if (!now.mayHaveRulesOf(edition.conditions())) {
        throw new BadInputException(news + ": it has another start position.\n" + WAY_OUT);
      }
      if (!sameRules) {
        throw new BadInputException(
            "%s.\n%s. If the games so far are still right, as after mending a crash, run with --same-rules"
                .formatted(news, WAY_OUT));
      }
      notices.add("The game's files have changed. The games so far still count.");
    }
    database.tournaments().setGameDigest(edition, now);
  }

  /** A kept version never changes, unless its copy and the index were lost. */
  private void refuseReplacedVersions(Edition edition) {
    for (BotVersion version : RunSettings.of(edition).versions()) {
      Predicate<Player> named = bot -> bot.name().equals(version.entrant());
      if (asked.roster().stream().filter(named).anyMatch(bot -> !edition.roster().contains(bot))) {
        throw new BadInputException(
            "\"%s\" has games of another %s, so its kept versions are missing from .kingmaker/versions beside the tournament file. Bring that folder back, give the tournament a new name, or run with --restart"
                .formatted(asked.name(), version.entrant()));
      }
    }
  }

  private void supersedeOutdated(Edition edition, Set<String> replayed) {
    if (replayed.isEmpty() && edition.roster().equals(asked.roster())) {
      return;
    }
    if (!Set.copyOf(edition.names()).equals(Set.copyOf(asked.field().names()))) {
      asked.plan().format().remarkOnNewField().ifPresent(notices::add);
    }
    Map<String, Player> current = new HashMap<>();
    asked.roster().forEach(bot -> current.put(bot.name(), bot));
    Map<String, Integer> counts =
        database
            .games(edition)
            .supersedeGamesOf(
                bot ->
                    replayed.contains(bot.name())
                        || !current.getOrDefault(bot.name(), bot).equals(bot));
    new TreeMap<>(counts)
        .forEach(
            (name, count) ->
                notices.add(
                    "%s %s: replaying its %s. The old ones are kept as superseded."
                        .formatted(
                            name,
                            replayed.contains(name) ? "is to be replayed" : "has changed",
                            Words.count(count, "game"))));
    edition.names().stream()
        .filter(name -> !current.containsKey(name))
        .forEach(
            name -> notices.add(name + " was taken out: its games are kept, but no longer count."));
  }
}
