package kingmaker.arena.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that start games from a position, given as text or taken from a stored game. */
final class PositionOptions {
  /** The rules, and the position that games start from. */
  record Start(Rules rules, State state) {}

  @Option(
      names = "--position",
      paramLabel = "TEXT",
      description = "Start from this position, in the game's notation.")
  private @Nullable String position;

  @Option(
      names = "--from-game",
      paramLabel = "ID",
      description = "Start from a position of this stored game, under its rules. Needs --from-ply.")
  private @Nullable Long game;

  @Option(
      names = "--from-ply",
      paramLabel = "N",
      description =
          "How many of that game's plies have been played. Replays call the next one move N + 1.")
  private @Nullable Integer ply;

  @Option(
      names = "--from-db",
      paramLabel = "DB",
      description =
          "That game's database. Default: kingmaker.db or "
              + MatchOptions.DATABASE
              + ", whichever is here.")
  private @Nullable String database;

  @Option(
      names = "--from-tournament",
      paramLabel = "NAME",
      description = "That game's tournament. Default: the one run last.")
  private @Nullable String tournament;

  boolean given() {
    return position != null || game != null;
  }

  /** Returns the likeliest rules for these bots, and their usual start unless another is given. */
  Start choose(RulesOptions rules, List<Entry> bots, OptionalInt seats, UserLog log) {
    if (game == null && (ply != null || database != null || tournament != null)) {
      throw new BadInputException("--from-ply, --from-db and --from-tournament need --from-game");
    }
    if (game != null && position != null) {
      throw new BadInputException("--position and --from-game both set the start: keep one");
    }
    if (game == null) {
      rules.followCompetition(bots, log);
    }
    if (!given()) {
      Rules usual = rules.fitting(bots, seats).get(0);
      return new Start(usual, usual.start());
    }
    Start start =
        position != null ? parsed(position.strip(), rules, bots) : stored(rules, bots, log);
    if (start.state().isOver()) {
      throw new BadInputException("the game is over in that position: choose an earlier one");
    }
    return start;
  }

  /** The position itself says which game it is of, and for how many seats. */
  private static Start parsed(String text, RulesOptions rules, List<Entry> bots) {
    List<String> objections = new ArrayList<>();
    for (Rules candidate : rules.fitting(bots, OptionalInt.empty())) {
      for (int seats : rules.seatCounts(candidate)) {
        try {
          Rules seated = candidate.withPlayers(seats);
          State state = seated.parse(text);
          if (state.players() == seats) {
            return new Start(seated, state);
          }
          objections.add(
              "%s: it is for %s seats, not %s"
                  .formatted(candidate.game().id(), state.players(), seats));
        } catch (RulesException e) {
          objections.add(candidate.game().id() + ": " + e.getMessage());
        }
      }
    }
    throw new BadInputException(
        "--position is not a position of any game that fits. Put quotation marks around it.\n  "
            + String.join("\n  ", objections.stream().distinct().toList()));
  }

  private Start stored(RulesOptions options, List<Entry> bots, UserLog log) {
    if (game == null || ply == null) {
      throw new BadInputException(
          "--from-game needs --from-ply, as in --from-game 3 --from-ply 10");
    }
    try (Database open = Database.open(database == null ? usualDatabase() : database)) {
      Edition edition = open.tournaments().get(Optional.ofNullable(tournament));
      GameRecord record = StoredTournament.game(open, edition, game).record();
      Rules rules = record.conditions().rules(options.games());
      options.requireAgreesWith(rules, bots);
      List<State> positions = record.positions(rules);
      OptionBounds.within("--from-ply", ply, 0, Math.max(0, positions.size() - 2));
      State state = positions.get(ply);
      log.notice(
          "From game %s of %s, at ply %s: %s"
              .formatted(game, edition.name(), ply, state.position()));
      return new Start(rules, state);
    }
  }

  private static String usualDatabase() {
    String runs = new DatabaseOption().location;
    boolean hasMatches = Files.exists(Path.of(MatchOptions.DATABASE));
    if (hasMatches && Files.exists(Path.of(runs))) {
      throw new BadInputException(
          "both %s and %s are here: say which has the game with --from-db"
              .formatted(runs, MatchOptions.DATABASE));
    }
    return hasMatches ? MatchOptions.DATABASE : runs;
  }
}
