package kingmaker.arena.util.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.TableException;
import kingmaker.sdk.perfect.Tables;

/** Opens the table of perfect play that a user names, and says how to get the right one. */
public final class TableFiles {
  /** The environment variable that stands in for {@code --table}. */
  public static final String VARIABLE = "KINGMAKER_TABLE";

  private TableFiles() {}

  /** Returns the file that the environment names, if it names one. */
  public static Optional<Path> fromEnvironment() {
    return Optional.ofNullable(System.getenv(VARIABLE))
        .filter(name -> !name.isBlank())
        .map(Path::of);
  }

  /** Opens a table of any rules, and tests all of it. */
  public static Table open(Path file, Games games) {
    try {
      return Tables.open(file, games);
    } catch (TableException e) {
      throw new BadInputException(e.getMessage() + ". 'kingmaker solve' makes a table.", e);
    }
  }

  /** Returns why the table does not cover these rules and how to fix that, or nothing. */
  public static Optional<String> whatIsNeeded(Optional<Table> table, Rules rules) {
    if (table.isPresent() && table.get().covers(rules)) {
      return Optional.empty();
    }
    Optional<Rules> needed = Tables.tableFor(rules);
    if (needed.isEmpty()) {
      return Optional.of(noSolver(rules));
    }
    String lack =
        table
            .flatMap(given -> given.whyNot(rules))
            .orElse("this needs the table of perfect play for \"" + needed.get() + "\"");
    return Optional.of(
        "%s. Make that one with '%s', and name it with --table FILE or in %s."
            .formatted(lack, solveCommand(needed.get()), VARIABLE));
  }

  /** Returns the table, if it covers the rules. */
  public static Table require(Optional<Table> table, Rules rules) {
    Optional<String> need = whatIsNeeded(table, rules);
    if (need.isPresent()) {
      throw new BadInputException(need.get());
    }
    return table.orElseThrow();
  }

  /** Says that these rules cannot be solved, and lists the bundled variants that can. */
  public static String noSolver(Rules rules) {
    List<String> solvable = new ArrayList<>();
    for (Game game : Games.installed().all()) {
      game.variants().stream()
          .filter(variant -> Tables.tableFor(Rules.of(game).withVariant(variant)).isPresent())
          .forEach(variant -> solvable.add("the %s variant of %s".formatted(variant, game.id())));
    }
    return "perfect play is not known for \"%s\": there is a solver for %s, and none for this."
        .formatted(rules, String.join(" and ", solvable));
  }

  private static String solveCommand(Rules rules) {
    Rules usual = Rules.of(rules.game());
    StringBuilder command = new StringBuilder("kingmaker solve --game " + rules.game().id());
    if (Games.installed().find(rules.game().id()).isEmpty()) {
      command.append(" --games JAR");
    }
    if (!rules.variant().equals(usual.variant())) {
      command.append(" --variant ").append(rules.variant());
    }
    rules.options().keySet().stream()
        .filter(name -> rules.option(name) != usual.option(name))
        .forEach(
            name -> command.append(" --option " + name + (usual.option(name) ? "=false" : "")));
    rules.numbers().keySet().stream()
        .filter(name -> rules.number(name) != usual.number(name))
        .forEach(name -> command.append(" --option " + name + "=" + rules.number(name)));
    return command + " --out FILE";
  }
}
