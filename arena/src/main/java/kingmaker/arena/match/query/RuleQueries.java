package kingmaker.arena.match.query;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongSupplier;
import kingmaker.arena.match.analysis.AnalysisData;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.arena.util.input.TextLines;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;

/** Answers questions about the rules, one JSON line for each line asked. */
public final class RuleQueries {
  public static final int MAX_LINE_BYTES = 1 << 20;

  private static final int MAX_ERROR_CHARACTERS = 500;

  private record Answer(
      String position,
      List<String> legal,
      Optional<AnalysisData.Evaluation> value,
      Optional<List<Long>> perft) {}

  private record AfterMove(String after, @Nullable Integer winner) {}

  private final Games games;
  private final LongSupplier nanoClock;
  private final Function<Rules, Optional<Table>> tables;

  public RuleQueries(Games games, LongSupplier nanoClock) {
    this(games, nanoClock, rules -> Optional.empty());
  }

  private RuleQueries(
      Games games, LongSupplier nanoClock, Function<Rules, Optional<Table>> tables) {
    this.games = games;
    this.nanoClock = nanoClock;
    this.tables = tables;
  }

  /**
   * Returns queries whose answers also have a perfect-play value. A query about rules that the
   * table does not cover gets an error if values are {@code demanded}, and else its usual answer.
   */
  public RuleQueries withValues(Table table, boolean demanded) {
    Optional<Table> given = Optional.of(table);
    return new RuleQueries(
        games,
        nanoClock,
        rules ->
            demanded
                ? Optional.of(TableFiles.require(given, rules))
                : given.filter(held -> held.covers(rules)));
  }

  /**
   * Answers until the input ends or the output is closed. Each answer is flushed before the next
   * read.
   */
  public void answerAll(TextLines lines, PrintWriter out) {
    while (!out.checkError()) {
      try {
        String line = lines.next();
        if (line == null) {
          return;
        }
        if (!line.isBlank()) {
          out.append(answer(line).toString()).append('\n').flush();
        }
      } catch (BadInputException e) {
        if (e.getCause() instanceof IOException) {
          throw e;
        }
        out.append(error(String.valueOf(e.getMessage())).toString()).append('\n').flush();
      }
    }
  }

  JsonObject answer(String line) {
    try {
      return answer(Query.parse(line));
    } catch (BadInputException | RulesException e) {
      return error(String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      return error("the game's own code failed: " + e);
    }
  }

  private JsonObject answer(Query query) {
    Rules rules = rules(query);
    State state = state(query, rules);
    Optional<Table> table = tables.apply(rules);
    State after = query.move().map(state::play).orElse(null);
    Answer answer =
        new Answer(
            state.position(),
            state.legalMoves(),
            table.map(values -> AnalysisData.evaluation(values.value(state))),
            query
                .depth()
                .map(
                    depth -> Arrays.stream(Perft.count(state, depth, nanoClock)).boxed().toList()));
    if (after == null) {
      return Json.object(answer);
    }
    OptionalInt winner = after.outcome().map(Outcome::winner).orElse(OptionalInt.empty());
    return Json.object(
        answer, new AfterMove(after.position(), winner.isPresent() ? winner.getAsInt() : null));
  }

  private Rules rules(Query query) {
    Game game = games.get(query.game());
    return query
        .options()
        .rules(
            game,
            query.variant().orElse(game.variants().get(0)),
            query.players().orElse(game.playerCounts().get(0)));
  }

  private static State state(Query query, Rules rules) {
    State state = query.position().map(rules::parse).orElseGet(rules::start);
    if (query.players().isPresent() && state.players() != rules.players()) {
      throw new BadInputException(
          "\"players\" is %s, but the position has %s seats"
              .formatted(rules.players(), state.players()));
    }
    return state;
  }

  private static JsonObject error(String reason) {
    return Json.object(
        Map.of("error", Printable.line(Printable.excerpt(reason, MAX_ERROR_CHARACTERS))));
  }
}
