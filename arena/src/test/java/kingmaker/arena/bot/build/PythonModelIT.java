package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import kingmaker.arena.bot.process.Program;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PythonModelIT {
  @TempDir Path dir;

  @BeforeEach
  void writeTheStarter() {
    Fixtures.need(Language.PYTHON);
    Starter.PYTHON.writeTo(dir);
  }

  @Test
  void agreesWithEveryVector() throws Exception {
    List<JsonObject> vectors = Fixtures.vectors();
    assertThat(vectors).hasSizeGreaterThan(300);
    try (Conversation model = new Conversation(python("model.py"))) {
      for (JsonObject vector : vectors) {
        check(model, vector, "position", "legal", "perft", "after", "winner");
      }
    }
  }

  @Test
  void agreesWithTheArenaThroughRandomGamesWithResignations() throws Exception {
    Random random = new Random(1);
    Set<Rules> seen = new HashSet<>();
    try (Conversation model = new Conversation(python("model.py"))) {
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
  }

  @Test
  void exampleInTheReadmeIsTrue() throws Exception {
    String script = "import doctest; print(*doctest.testfile('README.md', False))";
    assertThat(Conversation.firstLineOf(python("-c", script))).isEqualTo("0 6");
  }

  private static void check(Conversation model, JsonObject query, String... fields)
      throws Exception {
    JsonObject answer = model.ask(query);
    for (String field : fields) {
      assertThat(answer.get(field)).as("%s in %s", field, query).isEqualTo(query.get(field));
    }
  }

  private Program python(String... arguments) throws Exception {
    Files.copy(Fixtures.PROBES.resolve("model.py"), dir.resolve("model.py"));
    List<String> command = new ArrayList<>(List.of(LanguageTool.PYTHON.require()));
    command.addAll(List.of(arguments));
    return BotSource.command(command, dir).prepare(Fixtures.QUIET);
  }
}
