package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.bot.manual.RulesPage;
import kingmaker.arena.match.games.FolderGame;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.match.games.RandomPlay;
import kingmaker.arena.match.referee.GameFailures;
import kingmaker.arena.util.text.BoardText;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.testing.GameContract;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check-game",
    description =
        "Play an added game at random, and look for faults, leaks and bad chance weights.",
    footer = {"", "Example: kingmaker check-game my-game"})
final class CheckGameCommand extends Subcommand {
  private static final int PRINTED_LINES = 20;

  @Parameters(
      paramLabel = "PATH",
      description = "A game's folder or jar, or a folder of those. Default: this folder.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Play other random games. Default: 1.")
  long seed = 1;

  @Mixin private GamesOption games;

  private int printedLines;

  @Override
  public Integer call() {
    List<Path> all = new ArrayList<>(paths);
    all.addAll(games.paths);
    boolean passed = true;
    for (Game game : GameJars.load(all.isEmpty() ? List.of(Path.of(".")) : all).games().all()) {
      if (Games.installed().find(game.id()).isEmpty()) {
        passed &= check(game);
        out().flush();
      }
    }
    return passed ? DONE : FAILED;
  }

  private boolean check(Game game) {
    printedLines = 0;
    if (game instanceof FolderGame folder) {
      folder.showPrinted(log -> log.lines().forEach(this::showPrinted));
    }
    String fault;
    try {
      GameContract.check(game, seed);
      describe(Rules.of(game));
      out().println("PASSED: " + game.id());
      return true;
    } catch (AssertionError e) {
      fault = explain(game, e);
    } catch (RuntimeException e) {
      fault = String.valueOf(GameFailures.of(game.id(), e).getMessage());
    }
    out().println(Printable.block(fault.stripTrailing()));
    out().println("FAILED: " + game.id());
    return false;
  }

  /** Adds the stack trace, if a game in Java threw something. */
  private static String explain(Game game, AssertionError fault) {
    return fault.getCause() instanceof RuntimeException thrown
            && !(thrown instanceof GameFailedException)
        ? fault.getMessage() + "\n" + GameFailures.of(game.id(), thrown).getMessage()
        : String.valueOf(fault.getMessage());
  }

  private void describe(Rules rules) {
    RandomPlay play = new RandomPlay(rules, seed);
    State start = rules.start();
    out().println(Printable.line(rules.game().title() + " starts at " + start.position()));
    out().print(BoardText.draw(start.board(), start::description, rules.players()));
    play.summary().forEach(line -> out().println(Printable.line(line)));
    out().flush();
    play.doubts().forEach(this::warn);
    if (rules.game().rulesPage().isEmpty()) {
      warn(rules.game().id() + " has no page of rules, so students will see only its start");
    }
    RulesPage.undrawnDiagrams(rules)
        .forEach(line -> warn("the game refuses this diagram in its page of rules: " + line));
  }

  private void showPrinted(String line) {
    if (++printedLines <= PRINTED_LINES) {
      err().println("The game printed: " + Printable.excerpt(line, 200));
    } else if (printedLines == PRINTED_LINES + 1) {
      err().println("The game printed more, which is not shown.");
    }
  }
}
