package kingmaker.arena.cli;

import java.util.List;

/** Every command, in the order of the help text. */
final class Commands {
  static final List<Class<?>> ALL =
      List.of(
          RunCommand.class,
          StandingsCommand.class,
          ReplayCommand.class,
          AnalyseCommand.class,
          ReportCommand.class,
          GradesCommand.class,
          ServeCommand.class,
          SubmitCommand.class,
          WorkerCommand.class,
          WorkersCommand.class,
          BackupCommand.class,
          CopyCommand.class,
          ExportCommand.class,
          VerifyCommand.class,
          NewBotCommand.class,
          CheckBotCommand.class,
          MatchCommand.class,
          PlayCommand.class,
          RulesCommand.class,
          SolveCommand.class,
          BookCommand.class,
          RateCommand.class,
          SprtCommand.class,
          DoctorCommand.class);

  private Commands() {}
}
