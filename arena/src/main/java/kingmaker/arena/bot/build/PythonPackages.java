package kingmaker.arena.bot.build;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.process.CapabilityProbe;

/** The packages that this machine's Python has beside its standard library. */
public final class PythonPackages {
  private static final int MOST_NAMED = 40;
  private static final Pattern NOT_FOUND =
      Pattern.compile("(?m)^ModuleNotFoundError: No module named '(\\w{1,100})'\\s*\\z");
  private static final String LIST =
      """
      from importlib.metadata import distributions
      names = {str(d.metadata["Name"]) for d in distributions()} - {"pip", "setuptools", "wheel"}
      print(" ".join(sorted(names, key=str.lower)))
      """;

  private PythonPackages() {}

  /**
   * Returns their names, or nothing if Python is missing. Packages in the user's home folder are
   * left out, since a bot in the sandbox cannot see them.
   */
  public static Optional<List<String>> installed() {
    return Listed.ONCE;
  }

  /** Returns what to do, if a bot's log ends with Python's error for a missing package. */
  public static Optional<String> adviceOn(String log) {
    Matcher missing = NOT_FOUND.matcher(log);
    if (!missing.find()) {
      return Optional.empty();
    }
    return Optional.of(
        "The Python package %s is missing: it is not installed, and it is not among the bot's files. %sUse those, add the missing file to the bot, or have the package installed where the games are played."
            .formatted(missing.group(1), installed().map(PythonPackages::sentence).orElse("")));
  }

  private static String sentence(List<String> names) {
    if (names.isEmpty()) {
      return "Only the standard library is installed. ";
    }
    int more = names.size() - MOST_NAMED;
    return "Installed are the standard library and %s%s. "
        .formatted(
            String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size()))),
            more > 0 ? ", and " + more + " more" : "");
  }

  private static final class Listed {
    static final Optional<List<String>> ONCE =
        LanguageTool.PYTHON
            .find()
            .flatMap(python -> CapabilityProbe.output(List.of(python.toString(), "-I", "-c", LIST)))
            .map(names -> names.isEmpty() ? List.of() : List.of(names.split(" ", -1)));
  }
}
