package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import kingmaker.arena.bot.process.Program;

/** How the files of a bot's folder become a running program. */
sealed interface BuildRecipe permits LanguageRecipe, ExplicitRecipe, ProjectRecipe {
  /**
   * The inputs of one build.
   *
   * @param dir the bot's folder, absolute
   * @param sources the files that count as the bot, as sorted paths from {@code dir}
   * @param output the folder for what is compiled, as a path from {@code dir}
   */
  record Inputs(Path dir, Set<String> sources, String output, BuildContext buildContext) {}

  /** Returns what the recipe adds to the fingerprint. It is the same on every system. */
  List<String> identity();

  /** Returns files that count as the bot even where the ignore list covers them. */
  List<Path> namedFiles(Path dir);

  boolean builds();

  /** Returns the build command. Only a recipe that {@link #builds} has one. */
  default Program build(Inputs job) throws NotRunnableException {
    throw new IllegalStateException("nothing to build");
  }

  /** Returns the command that starts the bot once it is built. */
  Program run(Inputs job) throws NotRunnableException;
}
