package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.Printable;
import org.apache.commons.lang3.StringUtils;

/** Runs git in one folder. */
record Git(Path dir) {
  /** A git hook sets these, and they would point git at the hook's repository and index. */
  private static final List<String> INHERITED =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR");

  /** What git printed, without the last line break. */
  record Output(boolean succeeded, String text, String errors) {}

  Output run(String... arguments) {
    return run(Map.of(), List.of(arguments));
  }

  Output run(Map<String, String> variables, List<String> arguments) {
    Path program =
        Executables.find("git", Path.of(""))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "a revision needs git, which is not on the PATH: install it"));
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).directory(dir.toFile());
    builder.environment().keySet().removeAll(INHERITED);
    builder.environment().putAll(variables);
    try {
      Path errors = Files.createTempFile("kingmaker-git", ".txt");
      try {
        Process git = builder.redirectError(errors.toFile()).start();
        git.getOutputStream().close();
        String text = new String(git.getInputStream().readAllBytes(), UTF_8);
        return new Output(
            git.onExit().join().exitValue() == 0,
            StringUtils.chomp(text),
            Printable.excerpt(new String(Files.readAllBytes(errors), UTF_8).strip(), 600));
      } finally {
        Files.deleteIfExists(errors);
      }
    } catch (IOException e) {
      throw new FailedException("cannot run git: " + IoProblems.describe(e), e);
    }
  }
}
