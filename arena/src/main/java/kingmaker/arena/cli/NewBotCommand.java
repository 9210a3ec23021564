package kingmaker.arena.cli;

import java.nio.file.Path;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import kingmaker.samples.Samples;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "new-bot",
    description = "Write a working bot to start from. No file is ever overwritten.",
    footer = {"", "Example: kingmaker new-bot python my-bot"})
final class NewBotCommand extends Subcommand {
  private static final String LANGUAGES = "java, python, javascript or cpp";

  @Parameters(index = "0", paramLabel = "LANGUAGE", description = LANGUAGES + ".")
  String language;

  @Parameters(
      index = "1",
      paramLabel = "DIR",
      description = "The bot's folder, which is made if need be and gives the bot its name.")
  Path dir;

  @Override
  public Integer call() {
    Starter starter =
        Starter.named(language)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "there is no starter for \"%s\": choose %s"
                            .formatted(language, LANGUAGES)));
    if (dir.toString().isBlank()) {
      throw new BadInputException("the folder's name is empty: give one, or . for this folder");
    }
    starter.writeTo(dir);
    starter.language().missingTool().ifPresent(this::warn);
    String typed = typed(dir.toString());
    out()
        .println(
            "Wrote a starter bot. Edit "
                + typed(dir.resolve(starter.mainFile()).toString())
                + ", then run:");
    out().println("  kingmaker check-bot " + typed);
    out().println("  kingmaker match " + typed + " greedy");
    return DONE;
  }

  /**
   * Returns a path as the user should type it, so that it is not read as an option or as a sample
   * bot's name.
   */
  private static String typed(String path) {
    boolean ambiguous = path.startsWith("-") || Samples.names().contains(path);
    return Printable.line(ShellWords.quote(ambiguous ? "./" + path : path));
  }
}
