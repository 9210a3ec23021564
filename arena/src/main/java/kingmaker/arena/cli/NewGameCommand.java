package kingmaker.arena.cli;

import java.nio.file.Path;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.match.games.GameTemplate;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "new-game",
    description = "Write a working game in Python to start from. No file is ever overwritten.",
    footer = {"", "Example: kingmaker new-game my-game"})
final class NewGameCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description = "The game's folder, which is made if need be and gives the game its id.")
  Path dir;

  @Override
  public Integer call() {
    if (dir.toString().isBlank()) {
      throw new BadInputException("the folder's name is empty: give one, or . for this folder");
    }
    String id = GameTemplate.writeTo(dir);
    Language.PYTHON.missingTool().ifPresent(this::warn);
    out()
        .println(
            "Wrote the game %s. Edit %s, then run:"
                .formatted(id, typed(dir.resolve(GameTemplate.MAIN))));
    out().println("  kingmaker check-game " + typed(dir));
    out().println("  kingmaker play --games " + typed(dir));
    return DONE;
  }

  private static String typed(Path path) {
    String text = path.toString();
    return Printable.line(ShellWords.quote(text.startsWith("-") ? "./" + text : text));
  }
}
