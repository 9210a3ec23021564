package kingmaker.arena.bot.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * What one tournament shows its bots, and what it keeps from them. The database and the home folder
 * are always kept from them.
 *
 * @param readOnly extra files and folders that every bot may read
 * @param hidden what no bot may see, such as the tournament file
 * @param botFolders folders that only their own bots may see
 */
public record SandboxPolicy(List<Path> readOnly, List<Path> hidden, List<Path> botFolders) {
  public static final SandboxPolicy PLAIN = new SandboxPolicy(List.of(), List.of(), List.of());

  public SandboxPolicy {
    readOnly = List.copyOf(readOnly);
    hidden = List.copyOf(hidden);
    botFolders = List.copyOf(botFolders);
  }
}
