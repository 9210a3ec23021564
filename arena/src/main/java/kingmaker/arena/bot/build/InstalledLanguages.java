package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.CapabilityProbe;
import kingmaker.arena.bot.process.Executables;

/** The languages that bots can use on this machine. They are looked up once. */
public final class InstalledLanguages {
  /**
   * One language, in words for people.
   *
   * @param version the first line that its interpreter or compiler prints about itself
   * @param libraries what a bot may use beside the standard library
   */
  public record Installed(String title, String version, List<String> libraries) {}

  private InstalledLanguages() {}

  public static List<Installed> all() {
    return Found.ONCE;
  }

  private static Optional<Installed> describe(Language language) {
    return language
        .versionLine()
        .map(
            version ->
                switch (language) {
                  case JAVA -> new Installed("Java", version, List.of("the Kingmaker SDK", "Gson"));
                  case PYTHON ->
                      new Installed(
                          "Python", version, PythonPackages.installed().orElse(List.of()));
                  case JAVASCRIPT -> new Installed("JavaScript", "Node.js " + version, List.of());
                  case CPP -> new Installed("C++", version, List.of());
                  case C -> new Installed("C", version, List.of());
                });
  }

  private static Optional<Installed> rust() {
    return Executables.find("cargo", Path.of(System.getProperty("java.home")))
        .flatMap(cargo -> CapabilityProbe.output(List.of(cargo.toString(), "--version")))
        .map(version -> new Installed("Rust", version, List.of()));
  }

  private static final class Found {
    static final List<Installed> ONCE =
        Stream.concat(
                Stream.of(Language.values()).map(InstalledLanguages::describe), Stream.of(rust()))
            .flatMap(Optional::stream)
            .toList();
  }
}
