package kingmaker.arena.bot.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import kingmaker.arena.bot.sandbox.SyscallFilter.Call;
import kingmaker.arena.bot.sandbox.SyscallFilter.Processor;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Test;

class SyscallFilterIT {
  @Test
  void numbersForArmAreThoseOfTheKernelsHeaders() throws IOException {
    compare(Processor.AARCH64, "/usr/include/asm-generic/unistd.h");
  }

  @Test
  void numbersForX86AreThoseOfTheKernelsHeaders() throws IOException {
    compare(Processor.X86_64, "/usr/include/x86_64-linux-gnu/asm/unistd_64.h");
  }

  private static void compare(Processor processor, String header) throws IOException {
    Needs.that(Files.exists(Path.of(header)), header);
    String text = Files.readString(Path.of(header));
    for (Call call : Call.values()) {
      String name = call.name().toLowerCase(Locale.ROOT);
      assertThat(text)
          .containsPattern(
              "#define __NR(3264)?_%s\\s+%s\\b".formatted(name, call.number(processor)));
    }
  }
}
