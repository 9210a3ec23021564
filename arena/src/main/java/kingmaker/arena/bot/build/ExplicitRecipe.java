package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.bot.process.Program;

/**
 * The author's own commands.
 *
 * @param buildCommand empty if there is nothing to build
 */
record ExplicitRecipe(List<String> buildCommand, List<String> command) implements BuildRecipe {
  @Override
  public List<String> identity() {
    return List.of(Digests.of(buildCommand), Digests.of(command));
  }

  /**
   * If there is a build, uses the files that the build command names: those that the run command
   * names are probably its output.
   */
  @Override
  public List<Path> namedFiles(Path dir) {
    BotCommandLine line = new BotCommandLine(builds() ? buildCommand : command, dir);
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < line.words().size(); i++) {
      files.addAll(line.filesNamedBy(i));
    }
    files.removeIf(file -> file.toString().endsWith(".log"));
    return files;
  }

  @Override
  public boolean builds() {
    return !buildCommand.isEmpty();
  }

  @Override
  public Program build(Inputs job) throws NotRunnableException {
    return new BotCommandLine(buildCommand, job.dir()).resolve(job.buildContext());
  }

  @Override
  public Program run(Inputs job) throws NotRunnableException {
    return new BotCommandLine(command, job.dir()).resolve(job.buildContext());
  }
}
