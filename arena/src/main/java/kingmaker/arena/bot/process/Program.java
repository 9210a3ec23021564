package kingmaker.arena.bot.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Something ready to launch. No shell sees the command.
 *
 * @param command the executable, as an absolute path, and its arguments
 * @param dir the working directory
 * @param environment variables added to the arena's own
 * @param sandboxed whether the command sets up a sandbox and then waits at a {@link
 *     SandboxHandshake}. It is given none of the arena's variables.
 */
public record Program(
    List<String> command, Path dir, Map<String, String> environment, boolean sandboxed) {
  public Program {
    command = List.copyOf(command);
    environment = Map.copyOf(environment);
  }

  public Program(List<String> command, Path dir, Map<String, String> environment) {
    this(command, dir, environment, false);
  }
}
