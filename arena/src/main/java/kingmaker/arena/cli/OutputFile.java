package kingmaker.arena.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.util.files.DraftFolder;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;

/** The file that {@code --out} names. Check it before any work is done for it. */
final class OutputFile {
  private OutputFile() {}

  /** Refuses a file that has no folder, or that holds something and may not be replaced. */
  static void requireFree(Path file, boolean force) throws IOException {
    if (Files.exists(file) && !OperatingSystem.current().isFile(file)) {
      throw problem(file, "that is a folder or a device: name a file");
    }
    if (!force && Files.exists(file) && Files.size(file) > 0) {
      throw problem(file, "the file exists: choose another name, or replace it with --force");
    }
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      throw problem(file, "there is no folder " + folder);
    }
    if (!Files.isWritable(folder)) {
      throw problem(file, "you may not write in " + folder);
    }
  }

  /** Leaves an earlier file whole if the new one cannot be written. */
  static void write(Path file, String text) {
    try {
      DraftFolder.replace(file, text);
    } catch (IOException e) {
      throw new FailedException("cannot write " + file + ": " + IoProblems.describe(e), e);
    }
  }

  private static BadInputException problem(Path file, String problem) {
    return new BadInputException("--out " + file + ": " + problem);
  }
}
