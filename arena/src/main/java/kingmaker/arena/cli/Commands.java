package kingmaker.arena.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;

/** Every command, grouped by who uses it. To add a command, add its class to one group. */
final class Commands {
  private record Group(String heading, List<Class<?>> commands) {}

  /** In the order of the help text. */
  private static final List<Group> GROUPS =
      List.of(
          new Group(
              "For bot authors",
              List.of(
                  NewBotCommand.class,
                  CheckBotCommand.class,
                  MatchCommand.class,
                  TestCommand.class,
                  TuneCommand.class,
                  PlayCommand.class,
                  AskCommand.class,
                  ReplayCommand.class,
                  AnalyseCommand.class,
                  SolveCommand.class,
                  RulesCommand.class,
                  SubmitCommand.class)),
          new Group(
              "For running tournaments",
              List.of(
                  RunCommand.class,
                  StandingsCommand.class,
                  ReportCommand.class,
                  ExportCommand.class,
                  VerifyCommand.class,
                  RateCommand.class,
                  SprtCommand.class,
                  BookCommand.class)),
          new Group(
              "For teachers",
              List.of(
                  GradesCommand.class,
                  ExportCodeCommand.class,
                  ServeCommand.class,
                  NewGameCommand.class,
                  CheckGameCommand.class)),
          new Group(
              "For managing machines and databases",
              List.of(
                  DoctorCommand.class,
                  BackupCommand.class,
                  CopyCommand.class,
                  WorkerCommand.class,
                  WorkersCommand.class)));

  static final List<Class<?>> ALL =
      GROUPS.stream().flatMap(group -> group.commands().stream()).toList();

  private Commands() {}

  /** The help text's list of commands, with a heading above each group. */
  static String renderHelp(Help help) {
    StringBuilder text = new StringBuilder();
    for (Group group : GROUPS) {
      Map<String, Help> listed = new LinkedHashMap<>();
      for (Class<?> command : group.commands()) {
        String name = command.getAnnotation(Command.class).name();
        Help entry = help.subcommands().get(name);
        if (entry != null) {
          listed.put(name, entry);
        }
      }
      if (!listed.isEmpty()) {
        text.append(help.createHeading("%n%s:%n", group.heading()));
        text.append(help.commandList(listed));
      }
    }
    return text.toString();
  }
}
