package kingmaker.arena.bot.sandbox;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.testing.TestShell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppArmorIT {
  private static final String SETTING = "proc/sys/kernel/apparmor_restrict_unprivileged_userns";

  @TempDir Path root;

  @Test
  void withoutTheRestrictionThereIsNoAdvice() throws IOException {
    Path bwrap = write("bin/bwrap", "");
    assertThat(new AppArmor(root).remedy(bwrap)).isEmpty();
    write(SETTING, "0\n");
    assertThat(new AppArmor(root).remedy(bwrap)).isEmpty();
  }

  @Test
  void thePastedCommandsWriteAndLoadAProfileForTheRealProgram() throws Exception {
    write(SETTING, "1\n");
    Path real = write("my tools/bwrap", "").toRealPath();

    assertThat(pasted(Files.createSymbolicLink(root.resolve("bwrap"), real)))
        .isEqualTo(
            """
            tee /etc/apparmor.d/kingmaker-bwrap
            abi <abi/4.0>,
            profile kingmaker-bwrap "%s" flags=(unconfined) {
              userns,
            }
            apparmor_parser -r /etc/apparmor.d/kingmaker-bwrap
            """
                .formatted(real));
  }

  @Test
  void ubuntusOwnProfileIsTurnedOffFirst() throws Exception {
    write(SETTING, "1\n");
    write("etc/apparmor.d/bwrap-userns-restrict", "");

    assertThat(pasted(write("bin/bwrap", "")))
        .startsWith("apparmor_parser -R /etc/apparmor.d/bwrap-userns-restrict\nln -sf ");
  }

  /** Runs the commands with a sudo that only prints its arguments and its input. */
  private String pasted(Path bwrap) throws Exception {
    String remedy = new AppArmor(root).remedy(bwrap).orElseThrow();
    return new TestShell(Files.createDirectory(root.resolve("work")), System.getenv("PATH"))
        .run(
            "exec </dev/null; sudo() { echo \"$@\"; cat; }\n"
                + remedy.lines().skip(1).collect(joining("\n")));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), text);
  }
}
