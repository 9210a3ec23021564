package kingmaker.arena.cli;

import java.io.PrintWriter;
import kingmaker.arena.tournament.format.SprtMatch;
import kingmaker.arena.tournament.format.SprtScheduler;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.text.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = {
      "Test whether a new version of a bot is stronger than an old one.",
      "It plays until a sequential test (SPRT) has a verdict. Run it again to resume. If a bot or a"
          + " setting has changed, a new test begins. With more than two seats, the old bot fills"
          + " the table."
    },
    footer = {
      "",
      "Example: kingmaker test my-bot my-bot@HEAD",
      "Exit status: 0 the new bot passes, 1 it fails, 2 bad input, 3 undecided."
    },
    preprocessor = MatchOptions.OwnDatabase.class)
final class TestCommand extends Subcommand {
  static final int UNDECIDED = 3;

  @Parameters(index = "0", paramLabel = "NEW", description = BotArguments.KINDS)
  private String changed;

  @Parameters(index = "1", paramLabel = "OLD", description = "The bot to compare it with.")
  private String old;

  @Mixin private SprtOptions sprt;
  @Mixin private MatchOptions options;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description =
          "Stop undecided after this many blocks. Default: five times what the test is likely to"
              + " need at most.")
  private @Nullable Integer rounds;

  @Override
  public Integer call() {
    int cap =
        rounds == null
            ? (int) Math.min(SprtMatch.generousRounds(sprt.sprt()), MatchOptions.MAX_ROUNDS)
            : (int) OptionBounds.within("--rounds", rounds, 1, MatchOptions.MAX_ROUNDS);
    try (BotArguments bots = new BotArguments()) {
      return play(sprt.tournament(options, bots, bots.read(changed), bots.read(old), cap));
    }
  }

  /** Status 1 says that the bot is no better, so a test that could not finish must not give it. */
  @Override
  int statusWhenUnfinished() {
    return UNDECIDED;
  }

  private int play(Tournament test) {
    Entry first = test.entries().get(0);
    Entry second = test.entries().get(1);
    if (first.player().fingerprint().equals(second.player().fingerprint())) {
      warn(
          "%s and %s have the same fingerprint, so the bot is tested against itself."
              .formatted(first.name(), second.name()));
    }
    PlayOptions play = options.play();
    SprtScheduler.Result result =
        play.play(
            test,
            options.runOptions(test),
            this,
            (database, edition) -> {
              StandingsOutput.print(database, edition, play.rating(), this);
              return SprtOptions.state(database, edition).result();
            });
    PrintWriter to = play.rating().format() == StandingsFormat.TABLE ? out() : err();
    to.println();
    to.println(Printable.line(result + ": " + first.name() + " against " + second.name()));
    to.flush();
    err().println(Printable.line("To see the games: kingmaker report " + options.locate(test)));
    return switch (result) {
      case PASSED -> DONE;
      case FAILED -> FAILED;
      case UNDECIDED -> UNDECIDED;
    };
  }
}
