package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Map;
import kingmaker.arena.util.text.Credentials;
import org.slf4j.LoggerFactory;

/** This process's arguments and variables, as Linux shows them to {@code ps} and to bots. */
public final class OwnCommandLine {
  /** Of the fields of a stat file that follow the name: where the arguments start in memory. */
  private static final int ARGUMENTS_START = 45;

  private static final int VARIABLES_END = 48;

  private OwnCommandLine() {}

  /** Overwrites the database's password there. Java's own copies keep it. */
  public static synchronized void hidePasswords() {
    String stat = ProcFs.text(ProcessHandle.current().pid(), "stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
    if (fields.length <= VARIABLES_END) {
      return;
    }
    Map<String, String> unused = System.getenv(); // Java takes its copy at the first call.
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
