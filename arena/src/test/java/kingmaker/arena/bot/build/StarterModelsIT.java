package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import kingmaker.arena.bot.process.Program;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The forward models of the Python and C++ starters. */
class StarterModelsIT {
  @TempDir Path dir;

  @ParameterizedTest
  @EnumSource(names = {"PYTHON", "CPP"})
  void agreesWithEveryVectorAndWithTheArena(Starter starter) throws Exception {
    String probe = starter == Starter.PYTHON ? "model.py" : "model.cpp";
    String code = Files.readString(Fixtures.PROBES.resolve(probe));
    try (Conversation model = new Conversation(program(starter, code))) {
      checkVectors(model);
      checkRandomGamesWithResignations(model);
    }
  }

  @Test
  void examplesInThePythonReadmeAreTrue() throws Exception {
    String script = "import doctest; print(*doctest.testfile('README.md', False))";
    assertThat(Conversation.firstLineOf(program(Starter.PYTHON, script))).isEqualTo("0 16");
  }

  @Test
  void searchInTheCppReadmeFindsAWinInBothGames() throws Exception {
    String code = Starter.CPP.files().get("README.md").split("```cpp\n", 2)[1].split("```", 2)[0];
    try (Conversation bot = new Conversation(program(Starter.CPP, code))) {
      bot.greet();
      assertThat(choice(bot, "kings-valley", "ss.ss/..k../...../...../SSKSS 0 2"))
          .isEqualTo("c1-c3");
      assertThat(choice(bot, "king-of-the-hill", "Kh7,Dc2/Kh15 0 40 play")).isEqualTo("h7-h8");
    }
  }

  private static String choice(Conversation bot, String game, String position) throws Exception {
    Rules rules = new Rules(Games.installed().find(game).orElseThrow(), "classic", 2, Map.of());
    State state = rules.parse(position);
    bot.start(rules, state, 1);
    return bot.turn(state, List.of()).get("move").getAsString();
  }

  private static void checkVectors(Conversation model) throws Exception {
    List<JsonObject> vectors = Fixtures.vectors();
    assertThat(vectors).hasSizeGreaterThan(300);
    for (JsonObject vector : vectors) {
      check(model, vector, "position", "legal", "perft", "after", "winner");
    }
  }

  private static void checkRandomGamesWithResignations(Conversation model) throws Exception {
    Random random = new Random(1);
    Set<Rules> seen = new HashSet<>();
    for (JsonObject query : Fixtures.vectors()) {
      Rules rules = Fixtures.rulesOf(query);
      State state =
          seen.add(rules) ? rules.start() : rules.parse(query.get("position").getAsString());
      query.remove("perft");
      for (int left = state.ply() == 0 ? 80 : 8; left > 0 && !state.isOver(); left--) {
        List<String> legal = state.legalMoves();
        String move =
            random.nextInt(40) == 0 ? State.RESIGN : legal.get(random.nextInt(legal.size()));
        query.addProperty("position", state.position());
        query.add("legal", new Gson().toJsonTree(legal));
        query.addProperty("move", move);
        state = state.play(move);
        OptionalInt winner = state.outcome().map(Outcome::winner).orElse(OptionalInt.empty());
        query.addProperty("after", state.position());
        query.addProperty("winner", winner.isPresent() ? winner.getAsInt() : null);
        check(model, query, "legal", "after", "winner");
      }
    }
  }

  private static void check(Conversation model, JsonObject query, String... fields)
      throws Exception {
    JsonObject answer = model.ask(query);
    for (String field : fields) {
      assertThat(answer.get(field)).as("%s in %s", field, query).isEqualTo(query.get(field));
    }
  }

  /** Returns the starter with this code as its main file. */
  private Program program(Starter starter, String code) throws Exception {
    Fixtures.need(starter.language());
    starter.writeTo(dir);
    Files.writeString(dir.resolve(starter.mainFile()), code);
    return BotSource.folder(dir).prepare(Fixtures.QUIET);
  }
}
