package kingmaker.arena.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.bot.build.GitRevisions;

/** An argument of the form {@code DIR@REV}. */
record RevisionArgument(Path path, String revision) {
  /**
   * Splits an argument that is not itself a file's name. A path, a revision and a command's words
   * may all contain {@code @}, so the split is after the longest part that exists.
   */
  static Optional<RevisionArgument> of(String argument) {
    int at = argument.lastIndexOf('@');
    while (at >= 0 && !new File(argument.substring(0, at)).exists()) {
      at = argument.lastIndexOf('@', at - 1);
    }
    // One word may name the current folder, or a folder that was deleted since the revision.
    if (at < 0
        && argument.matches("[^\\s\"'<>|?*@\\x00]*@\\S*")
        && !BotArguments.isProgram(argument)) {
      at = argument.indexOf('@');
    }
    return at < 0
        ? Optional.empty()
        : Optional.of(
            new RevisionArgument(
                Path.of(at == 0 ? "." : argument.substring(0, at)), argument.substring(at + 1)));
  }

  /** Returns where the cache has the file or folder. */
  Path checkOut() {
    return GitRevisions.inUserCache().checkOut(path, revision);
  }
}
