package kingmaker.arena.report.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandIT {
  @TempDir Path dir;

  static Cli report(TestTournament cup, Path site, Object... flags) {
    Stream<Object> words = Stream.of("report", "--db", cup.db(), "--out", site);
    return Cli.run(Stream.concat(words, Stream.of(flags)).toArray());
  }

  private static String allText(Path site) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(site)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }

  @Test
  void logsAndWhatDetailsQuoteOfThemAreThereOnlyOnRequest() throws IOException {
    String stray = "do=print('STRAY `x` SECRET', turn['legal'][0], flush=True); time.sleep(60)";
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                TestTournament.VALLEY
                    + "rounds = 1\n[time]\nmove_ms = 2000\n"
                    + TestBots.entry("crashes", TestBots.scripted("do=sys.exit('CRASH SECRET')"))
                    + TestBots.entry("late", TestBots.scripted(stray)));
    cup.run().expect(0);
    Path site = dir.resolve("site");

    assertThat(report(cup, site, "--logs").expect(0).out()).contains("2 games of cup, with logs");
    assertThat(site.resolve("bots/1.html")).content().contains("CRASH SECRET");
    assertThat(site.resolve("bots/2.html")).content().contains("STRAY `x` SECRET");

    assertThat(report(cup, site).expect(0).out()).contains("without logs");
    assertThat(allText(site))
        .doesNotContain("SECRET", "STRAY")
        .contains("it exited with status 1", "no move came within 2000 ms");
  }

  @Test
  void aFileInPlaceOfTheFolderIsRefused() {
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(TestTournament.VALLEY + "rounds = 1\n" + TestTournament.bots("a", "b"));
    cup.run().expect(0);

    assertThat(report(cup, cup.file()).expect(2).err()).contains("cup.toml is a file");
  }
}
