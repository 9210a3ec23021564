package kingmaker.arena.bot.build;

import static kingmaker.arena.testing.SmallTables.JAR;
import static kingmaker.arena.testing.SmallTables.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.SandboxTrial;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.testing.TestTournament;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerfectSampleIT {
  private static final String SMALL = "game = 'small-valley'\ntime.move_ms = 20000\n";
  private static final String PERFECT = "[[bots]]\nsample = 'perfect'\n";

  @TempDir Path dir;

  @Test
  void itPlaysABestMoveExceptByItsChanceOfErrorWhereverItsTableIs() throws IOException {
    TestTournament cup = new TestTournament(dir, "cup.db");
    cup.write(SMALL + "rounds = 50\n" + PERFECT + PERFECT + "error_chance = 0.25\n");

    cup.run("--games", JAR, "--table", SmallTables.file(), "--concurrency=1").expect(0);

    List<JsonObject> games = cup.games();
    assertThat(games).hasSize(100).allMatch(game -> game.getAsJsonArray("forfeits").isEmpty());
    assertThat(games.get(0).get("fingerprints").toString())
        .contains("\"perfect-1\"", "\"perfect-1-e0.25\"");
    assertThat(errors(games, "perfect")).containsOnly(false);
    List<Boolean> errors = errors(games, "perfect-0.25");
    assertThat(Collections.frequency(errors, true) / (double) errors.size()).isBetween(0.18, 0.32);

    Path moved = Files.copy(SmallTables.file(), dir.resolve("moved.kvt"));
    assertThat(cup.run("--games", JAR, "--table", moved).expect(0).err())
        .contains("nothing to play");
  }

  @Test
  void inTheSandboxItAloneReadsTheTable() throws IOException {
    Needs.program("python3");
    Path table = Files.copy(SmallTables.file(), dir.toRealPath().resolve("small.kvt"));
    SandboxTrial cell =
        new SandboxTrial(dir)
            .acts("info['table'] = attempt(lambda: open('" + table + "').close())");
    String bots = "sandbox = true\nrounds = 1\n" + PERFECT + "[[bots]]\ndir = 'bot'\n";

    cell.cup.write(SMALL + bots).run("--games", JAR, "--table", table, "--concurrency=1").expect(0);

    assertThat(cell.cup.games())
        .allMatch(game -> game.getAsJsonArray("forfeits").isEmpty())
        .asString()
        .contains("\"table\":\"refused\"")
        .doesNotContain("\"table\":\"done\"");
    cell.cup.write(SMALL + "sandbox_paths = ['small.kvt']\n" + bots);
    assertThat(cell.cup.run("--games", JAR, "--table", table, "--restart").expect(2).err())
        .contains("every bot in the sandbox would see " + table);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          options.trapped_king_loses = true;[[bots]];sample = 'perfect' | 5 | --option trapped_king_loses --out FILE
          [[bots]];sample = 'perfect';error_chance = 10 | 5 | at most 1
          [[bots]];sample = 'perfect';nodes = 10        | 5 | with error_chance instead
          [[bots]];sample = 'greedy';error_chance = 0.1 | 5 | only for sample = "perfect"
          [[bots]];sample = 'perfct';error_chance = 0.1 | 4 | there is no sample bot
          [[bots]];sample = 'perfet'                    | 4 | alphabeta, perfect
          """)
  void aMistakeInTheFileIsRefusedBeforeAnyGame(String lines, int line, String words) {
    TestTournament cup = new TestTournament(dir, "cup.db").write(SMALL + lines.replace(';', '\n'));
    assertThat(cup.run("--games", JAR, "--table", SmallTables.file()).expect(2).err())
        .contains("line " + line, words);
    assertThat(cup.db()).doesNotExist();
  }

  @Test
  void aCommandLineIsToldWhatPerfectNeeds() {
    TestTournament cup = new TestTournament(dir, "cup.db");
    assertThat(cup.command("match", "perfect:0.1", "greedy").expect(2).err())
        .contains("kingmaker solve --game kings-valley --out FILE", "KINGMAKER_TABLE");
    assertThat(cup.command("match", "perfect:10%", "greedy").expect(2).err())
        .contains("from 0 to 1");
    assertThat(Cli.run("check-bot", "perfect", "--game=king-of-the-hill").expect(2).err())
        .contains("not known for \"king-of-the-hill");
  }

  /** Returns whether a bot erred, each time that it could. Any other move must be a best one. */
  private static List<Boolean> errors(List<JsonObject> games, String bot) {
    Table table = SmallTables.table();
    List<Boolean> errors = new ArrayList<>();
    for (JsonObject game : games) {
      JsonArray moves = game.getAsJsonArray("moves");
      State state = RULES.start();
      for (int ply = 0; ply < moves.size(); ply++) {
        String move = moves.get(ply).getAsString();
        String mover = game.getAsJsonArray("players").get(state.seat()).getAsString();
        if (ply >= game.get("opening_plies").getAsInt() && mover.equals(bot)) {
          Map<String, Value> values = table.moves(state);
          Value best = table.value(state);
          boolean erred = values.get(move).result() != best.result();
          assertThat(erred || values.get(move).equals(best)).as("%s in %s", move, state).isTrue();
          if (Collections.min(values.values()).result() != best.result()) {
            errors.add(erred);
          }
        }
        state = state.play(move);
      }
    }
    return errors;
  }
}
