package kingmaker.arena.bot.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.SandboxTrial;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each greedy bot stops by itself at a modest size, and plays on where nothing limits it. */
class SandboxLimitsIT {
  private static final String TIGHT = "memory_mb = 48\nprocesses = 4\nscratch_mb = 4";
  private static final String HOLD = "\ntime.sleep(%s)\n";

  private SandboxTrial cell;

  @BeforeEach
  void makeCell(@TempDir Path dir) throws IOException {
    cell = new SandboxTrial(dir);
  }

  static Stream<Arguments> habits() {
    return Stream.of(
        Arguments.of("private memory", "of memory", "held = b'x' * (64 << 20)"),
        Arguments.of(
            "memory spread over children",
            "of memory",
            """
            for _ in range(3):
                if os.fork() == 0:
                    held = b'x' * (20 << 20)
                    time.sleep(20)
                    os._exit(0)\
            """),
        Arguments.of(
            "pages that children share at first, and copy later",
            "of memory",
            """
            held = bytearray(b'x') * (16 << 20)
            for _ in range(3):
                if os.fork() == 0:
                    time.sleep(0.3)
                    for at in range(0, len(held), 4096): held[at] = 0
                    time.sleep(20)
                    os._exit(0)\
            """),
        Arguments.of(
            "a shared mapping that is not resident",
            "of memory",
            """
            import mmap
            held = mmap.mmap(-1, 64 << 20)
            for _ in range(64):
                held.write(b'x' * (1 << 20))
                held.madvise(mmap.MADV_DONTNEED)\
            """),
        Arguments.of(
            "memory files",
            "of memory",
            "for _ in range(16): os.write(os.memfd_create('held'), b'x' * (4 << 20))"),
        Arguments.of(
            "processes",
            "processes",
            """
            for _ in range(8):
                if os.fork() == 0:
                    time.sleep(20)
                    os._exit(0)\
            """),
        Arguments.of(
            "threads",
            "threads",
            """
            import threading
            for _ in range(300): threading.Thread(target=time.sleep, args=[20], daemon=True).start()\
            """),
        Arguments.of(
            "a refused write, and a silent exit",
            "scratch",
            """
            import tempfile
            try:
                with tempfile.NamedTemporaryFile(dir='/dev/shm', delete=os.environ['HOME'] != '/tmp') as f:
                    f.write(b'x' * (8 << 20))
            except OSError:
                os._exit(1)\
            """));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("habits")
  void aBreachLosesForThatBotAlone(String habit, String words, String python) throws IOException {
    Needs.program("python3");
    String once = "if 'did' not in globals():\n" + ("did = True\n" + python).indent(4);
    cell.acts(once);
    assertThat(cell.forfeits(false)).isEmpty();

    cell.limits = TIGHT;
    cell.acts(once + HOLD.formatted(10)).loses("resource-limit", words);
  }

  @Test
  void pagesThatChildrenShareCountOnce() throws IOException {
    Needs.program("python3");
    cell.limits = TIGHT;
    String forks =
        """
        if turn == 1 and 'held' not in globals():
            held = b'x' * (16 << 20)
            for _ in range(3):
                if os.fork() == 0:
                    time.sleep(20)
                    os._exit(0)
            time.sleep(0.2)
        """;

    assertThat(cell.acts(forks).forfeits(true)).isEmpty();
  }

  @Test
  void theSandboxsOwnProcessesDoNotCount() throws IOException {
    Needs.program("python3");
    cell.limits = "processes = 1\nmemory_mb = 24";

    assertThat(cell.acts(HOLD.formatted(0.06)).forfeits(true)).isEmpty();
  }

  @Test
  void aNativeBotThatDiesAtOnceOfItsForksIsOverTheLimit() throws IOException {
    Needs.program("cc");
    cell.write(
        "bot/bot.c",
        """
        #include <unistd.h>
        int main(void) {
          for (int i = 0; i < 70; i++) {
            if (fork() == 0) { sleep(20); return 0; }
          }
          return 0;
        }
        """);

    cell.is("c", "bot.c").loses("resource-limit", "limit of 64");
    assertLosesOnlyForEnding();
  }

  @Test
  void aJvmThatFillsTheHeapItWasToldIsOverTheLimit() throws IOException {
    cell.limits = "memory_mb = 128";
    cell.write(
        "bot/Hog.java",
        "class Hog { public static void main(String[] a) { a[new byte[64 << 20].length] = null; }"
            + " }");

    cell.is("java", "Hog.java").loses("resource-limit", "ran out of heap");
    assertLosesOnlyForEnding();
  }

  @Test
  void nodeIsHeldToTheLimit() throws IOException {
    Needs.program("node");
    cell.limits = "memory_mb = 64";
    cell.write(
        "bot/hog.js", "const held = Buffer.alloc(96 << 20, 1); setTimeout(() => held, 10000);");

    cell.is("javascript", "hog.js").loses("resource-limit", "limit of 64 MB");
    cell.write("bot/hog.js", "Buffer.alloc(96 << 20, 1);");
    assertLosesOnlyForEnding();
  }

  @Test
  void aBuildHasRoomierLimitsAndItsOwnClock() throws IOException {
    cell.limits = "processes = 1\nbuild_seconds = 1";
    cell.write("bot/bot.toml", "build = ['sh', '-c', 'sleep 20 & sleep 20']\ncommand = 'true'");

    cell.loses("start-failed", "stopped at its limit of 1 s");
  }

  @Test
  void aLimitThatNeedsTheSandboxSaysSo() throws IOException {
    cell.limits = "scratch_mb = 4";
    cell.entry = "sample = 'random'";

    assertThat(cell.file(false).run("--dry-run").expect(0).err())
        .contains("scratch_mb can only be enforced with sandbox = true");
  }

  /** These bots never answer, so without limits they lose too, but for another cause. */
  private void assertLosesOnlyForEnding() {
    cell.limits = "";
    assertThat(cell.forfeits(false)).hasSize(2).allMatch(f -> f.startsWith("inmate start-failed"));
  }
}
