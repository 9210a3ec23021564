package kingmaker.arena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;

class UsageTest {
  @Test
  void everyCommandIsListedAndHasHelp() {
    String overview = Cli.run("--help").expect(0).out();
    assertThat(Commands.ALL)
        .map(command -> command.getAnnotation(Command.class).name())
        .contains("run", "standings", "export", "verify", "replay", "rules")
        .allSatisfy(
            name -> {
              assertThat(overview).containsPattern("\n  " + name + " +[A-Z]");
              assertThat(Cli.run(name, "--help").expect(0).out())
                  .contains("Usage: kingmaker " + name);
            });
  }

  @Test
  void commandsAreGroupedByReader() {
    assertThat(Cli.run("--help").expect(0).out())
        .containsSubsequence(
            "For bot authors:",
            "\n  new-bot ",
            "For running tournaments:",
            "\n  run ",
            "For teachers:",
            "\n  grades ",
            "For managing machines and databases:",
            "\n  backup ");
  }

  @Test
  void aCommandWithAHeaderIsListedByIt() {
    assertThat(Cli.run("--help").expect(0).out()).containsPattern("\n  rules +Answer rule queries");
  }

  @Test
  void wrongUsageIsStatusTwoWithAHint() {
    assertThat(Cli.run().expect(2).err()).contains("Commands:");
    assertThat(Cli.run("standigns").expect(2).err()).contains("Did you mean", "standings");
    assertThat(Cli.run("run").expect(2).err()).contains("FILE", "kingmaker run --help");
    assertThat(Cli.run("--verbose", "export", "--al1").expect(2).err()).contains("--al1");
  }
}
