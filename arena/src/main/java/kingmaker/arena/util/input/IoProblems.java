package kingmaker.arena.util.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.regex.Pattern;

/** Describes I/O failures for users. Java's own message is often just a path. */
public final class IoProblems {
  /**
   * EAGAIN, ENOMEM, ENFILE and EMFILE, as the JDK reports them for a program that did not start.
   */
  private static final Pattern SHORTAGE = Pattern.compile("error[=:] ?(11|12|23|24)\\b");

  private IoProblems() {}

  /** Returns whether a program did not start because the machine is short of something. */
  public static boolean isShortage(IOException problem) {
    return SHORTAGE.matcher(String.valueOf(problem.getMessage())).find();
  }

  public static String describe(IOException problem) {
    if (problem instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (problem instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (problem instanceof FileAlreadyExistsException) {
      return "a file of that name exists already";
    }
    if (problem instanceof NotDirectoryException) {
      return "it is not a folder";
    }
    String reason =
        problem instanceof FileSystemException onFile ? onFile.getReason() : problem.getMessage();
    return Objects.requireNonNullElse(reason, problem.getClass().getSimpleName());
  }
}
