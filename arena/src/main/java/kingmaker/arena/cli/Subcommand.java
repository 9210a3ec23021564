package kingmaker.arena.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.UserLog;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share. Results go to {@link #out}, everything else to {@link #err}. */
abstract class Subcommand implements Callable<Integer> {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  @Spec private CommandSpec spec;

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** Returns the exit status for when the command ends with an error that is not bad input. */
  int statusWhenUnfinished() {
    return FAILED;
  }

  /** Returns whether an option was given on the command line. */
  final boolean matched(String option) {
    return spec.commandLine().getParseResult().hasMatchedOption(option);
  }

  /** Returns a log that prints to {@link #err}. */
  final UserLog log() {
    UserLog warnings = this::warn;
    return warnings.withNotices(line -> err().println(Printable.line(line)));
  }

  final void warn(String message) {
    err().println("warning: " + Printable.block(message));
  }
}
