package kingmaker.arena.bot.build;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kingmaker.arena.util.input.TomlSection;

/** A tool that builds a whole project, as {@code build_with} in a {@code bot.toml} names it. */
public enum BuildSystem {
  CARGO(LanguageTool.CARGO, "Cargo.toml"),
  CMAKE(LanguageTool.CMAKE, "CMakeLists.txt"),
  MAKE(LanguageTool.MAKE, "Makefile makefile GNUmakefile");

  private final LanguageTool tool;
  private final String projectFiles;

  BuildSystem(LanguageTool tool, String projectFiles) {
    this.tool = tool;
    this.projectFiles = projectFiles;
  }

  /** Returns the first system whose project file is among these paths. */
  public static Optional<BuildSystem> of(Set<String> paths) {
    return Stream.of(values())
        .filter(
            system ->
                List.of(system.projectFiles.split(" ", -1)).stream().anyMatch(paths::contains))
        .findFirst();
  }

  /** Returns the system that a {@code bot.toml} names, if it names one. */
  public static Optional<BuildSystem> read(TomlSection toml) {
    return toml.string("build_with")
        .map(
            name ->
                Stream.of(values())
                    .filter(system -> system.id().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            toml.problem(
                                "build_with",
                                "build_with must be cmake, make or cargo. For any other, give build"
                                    + " and command")));
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  LanguageTool tool() {
    return tool;
  }
}
