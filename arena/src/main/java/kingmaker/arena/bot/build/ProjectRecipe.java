package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.Program;

/**
 * A CMake, Make or Cargo project. A shell script builds a copy of it, and finds the program.
 *
 * @param plain how to compile the bot if the project's own build fails or cannot run here
 */
record ProjectRecipe(BuildSystem system, Optional<NativeRecipe> plain) implements BuildRecipe {
  @Override
  public List<String> identity() {
    List<String> parts = new ArrayList<>(List.of(system.id()));
    plain.ifPresent(recipe -> parts.addAll(recipe.identity()));
    return parts;
  }

  @Override
  public List<Path> namedFiles(Path dir) {
    return plain.map(recipe -> recipe.namedFiles(dir)).orElse(List.of());
  }

  @Override
  public boolean builds() {
    return true;
  }

  @Override
  public Program build(Inputs job) throws NotRunnableException {
    Optional<Path> shell = Executables.find("/bin/sh", job.dir());
    if (plain.isPresent() && (shell.isEmpty() || system.tool().find().isEmpty())) {
      return plain.get().build(job);
    }
    if (shell.isEmpty()) {
      throw NotRunnableException.lacking(
          "build_with needs /bin/sh, which this system lacks: give build and command in bot.toml");
    }
    system.tool().require();
    String script = Objects.requireNonNull(PackagedFiles.under("/build").get("project.sh"));
    List<String> command =
        new ArrayList<>(
            List.of(
                shell.get().toString(),
                "-c",
                script,
                "sh",
                system.id(),
                NativeRecipe.program(job)));
    if (plain.isPresent()) {
      command.addAll(plain.get().build(job).command());
    }
    return new Program(command, job.dir(), Map.of());
  }

  @Override
  public Program run(Inputs job) {
    return NativeRecipe.compiled(job);
  }
}
