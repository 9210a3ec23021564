package kingmaker.arena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import kingmaker.arena.bot.process.LineProcessPool;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.bot.process.OrphanReaper;
import kingmaker.arena.match.records.Release;
import kingmaker.arena.store.Preloader;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Failures;
import kingmaker.arena.util.text.Credentials;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.RulesException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: picks the command, and turns its failures into messages and exit statuses. */
@Command(
    name = "kingmaker",
    description = "A tournament arena for bots that play board games.",
    commandListHeading = "%nCommands:%n",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class,
    footer = {
      "",
      "Start with:  kingmaker run tournaments/quickstart.toml",
      "Exit status: 0 done, 1 a check failed or the run could not finish, 2 bad input."
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      description = "Show debug logs and stack traces.")
  boolean verbose;

  public static void main(String[] args) throws InterruptedException {
    OperatingSystem.current().useUtf8InTerminal();
    PrintWriter out = writer(new StandardOutput(), false);
    PrintWriter err = writer(new FileOutputStream(FileDescriptor.err), true);
    ClassArchive.update(err);
    if (willPlay(List.of(args))) {
      Preloader.start();
    }
    int status = execute(Commands.ALL, out, err, args);
    Preloader.await();
    OrphanReaper.stop();
    InterruptHandler.exit(status);
  }

  /** Preloading fixes the level of logging, so it is left out when that is yet to be raised. */
  private static boolean willPlay(List<String> args) {
    return args.size() > 1
        && List.of("match", "run", "test", "tune").contains(args.get(0))
        && !args.contains("--help")
        && !args.contains("--verbose");
  }

  /** Runs one command line, and returns the exit status. */
  static int execute(List<Class<?>> commands, PrintWriter out, PrintWriter err, String... args) {
    Main main = new Main();
    CommandLine line = new CommandLine(main);
    line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Commands::renderHelp);
    addCommands(line, commands, args);
    line.setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((problem, ignored) -> explainUsage(problem, err))
        .setExecutionExceptionHandler(
            (problem, command, parsed) -> {
              int status = main.explain(problem, err);
              return status == Subcommand.FAILED
                      && command.getCommand() instanceof Subcommand failed
                  ? failed.statusWhenUnfinished()
                  : status;
            })
        .setExecutionStrategy(
            parsed -> {
              Logging.setVerbose(main.verbose);
              try {
                return new CommandLine.RunLast().execute(parsed);
              } catch (StandardOutput.Failure inHelp) {
                return main.explain(inHelp, err);
              }
            });
    int status;
    try {
      status = line.execute(args);
      out.flush();
    } catch (StandardOutput.Failure | VirtualMachineError | LinkageError e) {
      status = main.explain(e, err);
    } finally {
      LineProcessPool.endIdle();
    }

    err.flush();
    return status;
  }

  /** Describing options to picocli is slow, so only the command that is called gets them. */
  private static void addCommands(CommandLine line, List<Class<?>> commands, String... args) {
    String called =
        Arrays.stream(args).filter(word -> !word.startsWith("-")).findFirst().orElse("");
    for (Class<?> command : commands) {
      if (command.getAnnotation(Command.class).name().equals(called)) {
        line.addSubcommand(command);
        return;
      }
    }
    for (Class<?> command : commands) {
      Command about = command.getAnnotation(Command.class);
      CommandSpec heading = CommandSpec.create();
      heading.usageMessage().header(about.header()).description(about.description());
      line.addSubcommand(about.name(), heading);
    }
  }

  private static int explainUsage(ParameterException problem, PrintWriter err) {
    CommandLine command = problem.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(err);
      return Subcommand.BAD_INPUT;
    }
    err.println(
        "error: " + Printable.block(Credentials.hidden(String.valueOf(problem.getMessage()))));
    UnmatchedArgumentException.printSuggestions(problem, err);
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return Subcommand.BAD_INPUT;
  }

  private int explain(Throwable problem, PrintWriter err) {
    if (problem instanceof StandardOutput.Failure failure && failure.readerLeft()) {
      return Subcommand.DONE;
    }
    boolean badInput = problem instanceof BadInputException || problem instanceof RulesException;
    String message =
        problem instanceof StandardOutput.Failure
            ? String.valueOf(problem.getMessage())
            : Failures.describe(problem);
    err.println("error: " + Printable.block(Credentials.hidden(message)));
    if (verbose) {
      err.print(Credentials.hidden(ExceptionUtils.getStackTrace(problem)));
    }
    return badInput ? Subcommand.BAD_INPUT : Subcommand.FAILED;
  }

  private static PrintWriter writer(OutputStream stream, boolean flushLines) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)), flushLines);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"kingmaker " + Release.NUMBER};
    }
  }
}
