package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.cli.Cli;

/** Two short games of the bot in the folder "bot" against a harmless one, sandboxed or not. */
public final class SandboxTrial {
  public final Path dir;
  public final Path bot;
  public final TestTournament cup;
  public String keys = "";
  public String limits = "";
  public String entry = "dir = 'bot'\n";
  public int rivalThinksMs;

  public SandboxTrial(Path dir) throws IOException {
    Needs.linux();
    Needs.program("bwrap");
    this.dir = dir.toRealPath();
    bot = this.dir.resolve("bot");
    cup = new TestTournament(this.dir, "cup.db");
  }

  public Path write(String name, String text) throws IOException {
    Path file = dir.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Makes the bot one that runs this Python on each turn. See inmate.py. */
  public SandboxTrial acts(String python) throws IOException {
    write("bot/act.py", "import os, sys, time\n" + python);
    write("bot/inmate.py", Files.readString(Path.of("src/test/resources/sandbox/inmate.py")));
    return is("python", "inmate.py");
  }

  public SandboxTrial is(String language, String main) throws IOException {
    write("bot/bot.toml", "language = '%s'\nmain = '%s'\n".formatted(language, main));
    return this;
  }

  public TestTournament file(boolean sandbox) {
    List<String> rival = List.of(TestBots.steady().get(0), rivalThinksMs + "000");
    return cup.write(
        TestTournament.VALLEY
            + "rounds = 1\nconcurrency = 1\nopening_plies = 0\nmax_plies = 4\n"
            + "sandbox = %s\n%s\n[time]\nmove_ms = 30000\nstartup_ms = 30000\n[limits]\n%s\n"
                .formatted(sandbox, keys, limits)
            + TestBots.entry("rival", rival)
            + "[[bots]]\nname = 'inmate'\n"
            + entry);
  }

  public Cli run(boolean sandbox) {
    return file(sandbox).run("--restart");
  }

  /** Plays, requires that nobody forfeits, and returns what the bot reported. */
  public Map<String, String> report(boolean sandbox) {
    assertThat(forfeits(sandbox)).isEmpty();
    Map<String, String> report = new HashMap<>();
    for (JsonObject game : cup.games()) {
      for (JsonElement info :
          game.has("info") ? game.getAsJsonArray("info") : List.<JsonElement>of()) {
        if (info.isJsonObject()) {
          info.getAsJsonObject().asMap().forEach((k, v) -> report.put(k, v.getAsString()));
        }
      }
    }
    return report;
  }

  /** Plays, and returns each forfeit as "bot cause: detail". */
  public List<String> forfeits(boolean sandbox) {
    run(sandbox).expect(0);
    List<JsonObject> games = cup.games();
    assertThat(games).hasSize(2);
    List<String> forfeits = new ArrayList<>();
    for (JsonObject game : games) {
      for (JsonElement element : game.getAsJsonArray("forfeits")) {
        JsonObject forfeit = element.getAsJsonObject();
        forfeits.add(
            "%s %s: %s"
                .formatted(
                    game.getAsJsonArray("players")
                        .get(forfeit.get("seat").getAsInt())
                        .getAsString(),
                    forfeit.get("cause").getAsString(),
                    forfeit.get("detail").getAsString()));
      }
    }
    return forfeits;
  }

  /** Requires that the bot alone loses both games in the sandbox, for this cause. */
  public void loses(String cause, String words) {
    assertThat(forfeits(true))
        .hasSize(2)
        .allSatisfy(forfeit -> assertThat(forfeit).startsWith("inmate " + cause).contains(words));
  }
}
