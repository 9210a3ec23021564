package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Map;
import kingmaker.arena.util.text.Credentials;
import org.slf4j.LoggerFactory;

/** This process's arguments and variables, as Linux shows them to {@code ps} and to bots. */
public final class OwnCommandLine {
  /**
   * The index of the arguments' start address, among the fields that follow the name in a stat
   * file.
   */
  private static final int ARGUMENTS_START = 45;

  private static final int VARIABLES_END = 48;

  private OwnCommandLine() {}

  /** Overwrites the database's password in that memory. Java's own copies are not affected. */
  public static synchronized void hidePasswords() {
    String stat = ProcFs.text(ProcessHandle.current().pid(), "stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
    if (fields.length <= VARIABLES_END) {
      return;
    }
    // Java copies the environment at the first call that reads it.
    Map<String, String> unused = System.getenv();
    long start = Long.parseLong(fields[ARGUMENTS_START]);
    byte[] shown = new byte[(int) (Long.parseLong(fields[VARIABLES_END]) - start)];
    try (RandomAccessFile memory = new RandomAccessFile("/proc/self/mem", "rw")) {
      memory.seek(start);
      memory.readFully(shown);
      memory.seek(start);
      memory.write(Credentials.hidden(new String(shown, ISO_8859_1)).getBytes(ISO_8859_1));
    } catch (IOException e) {
      LoggerFactory.getLogger(OwnCommandLine.class).debug("The command line stays as it is", e);
    }
  }
}
