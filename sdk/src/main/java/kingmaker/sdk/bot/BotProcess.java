package kingmaker.sdk.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams and the exit status of a process that is a bot. */
final class BotProcess {
  private BotProcess() {}

  /**
   * Redirects {@code System.out} if the Java launcher is initialising the main class, that is, if a
   * static initialiser is at the bottom of the stack. A test runner or any other program that only
   * uses a bot keeps its stdout.
   */
  static boolean redirectIfLaunching() {
    StackTraceElement[] stack = Thread.currentThread().getStackTrace();
    boolean launching =
        stack.length > 0 && stack[stack.length - 1].getMethodName().equals("<clinit>");
    if (launching) {
      redirect();
    }
    return launching;
  }

  static void run(Bot bot) {
    int status = 0;
    try {
      OutputStream stdout = new FileOutputStream(FileDescriptor.out);
      if (!EarlyRedirect.REDIRECTED_AT_LAUNCH) {
        redirect();
        // An earlier print may lack its line break, and the first message would then be joined to
        // it.
        stdout.write('\n');
      }
      new ProtocolLoop(bot, System.in, stdout).run();
    } catch (Throwable failure) {
      PrintStream log = System.err;
      failure.printStackTrace(log);
      status = 1;
    }
    // Threads that the bot started must not keep the process alive.
    System.exit(status);
  }

  private static void redirect() {
    System.out.flush();
    PrintStream log = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setOut(log);
    System.setErr(log);
  }
}
