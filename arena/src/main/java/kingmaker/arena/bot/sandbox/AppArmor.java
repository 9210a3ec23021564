package kingmaker.arena.bot.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.util.input.ShellWords;
import org.apache.commons.io.IOUtils;

/**
 * From Ubuntu 24.04 on, AppArmor lets a program use user namespaces only if its profile says so.
 *
 * @param root the root of the file system in which the settings are looked up
 */
record AppArmor(Path root) {
  private static final String RESTRICTION = "proc/sys/kernel/apparmor_restrict_unprivileged_userns";
  private static final String PROFILE = "/etc/apparmor.d/kingmaker-bwrap";

  /**
   * Ubuntu's own profile, from 25.04 on. It denies capabilities to what bubblewrap starts, and a
   * sandbox that root starts needs them to become "nobody". Two profiles cannot share one program.
   */
  private static final String STOCK_PROFILE = "etc/apparmor.d/bwrap-userns-restrict";

  /** Returns the commands that allow the sandbox, with their reason, if AppArmor restricts it. */
  Optional<String> remedy(Path bwrap) {
    if (!restrictsNamespaces()) {
      return Optional.empty();
    }
    List<String> commands = new ArrayList<>();
    String effect = "They let any user of this machine create user namespaces through bwrap";
    if (Files.exists(root.resolve(STOCK_PROFILE))) {
      commands.add("sudo apparmor_parser -R /" + STOCK_PROFILE);
      commands.add("sudo ln -sf /" + STOCK_PROFILE + " /etc/apparmor.d/disable/");
      effect +=
          ", and turn off Ubuntu's stricter profile, which should be enough unless the arena runs"
              + " as root";
    }
    commands.add(
        "printf '%%s\\n' %s | sudo tee %s".formatted(ShellWords.join(profile(bwrap)), PROFILE));
    commands.add("sudo apparmor_parser -r " + PROFILE);
    return Optional.of(
        "AppArmor restricts user namespaces here. To allow the sandbox, run these commands once. %s:\n  %s"
            .formatted(effect, String.join("\n  ", commands)));
  }

  private boolean restrictsNamespaces() {
    try {
      return Files.readAllLines(root.resolve(RESTRICTION)).equals(List.of("1"));
    } catch (IOException noSuchSetting) {
      return false;
    }
  }

  /** AppArmor knows a program by its path without links. */
  private static List<String> profile(Path bwrap) {
    try {
      return IOUtils.resourceToString("/sandbox/kingmaker-bwrap", UTF_8)
          .replace("/usr/bin/bwrap", PrivatePaths.real(bwrap).toString())
          .lines()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
