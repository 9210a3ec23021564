package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every starter offers the parameters of the current game, in one kept process. */
class StarterParamsIT {
  private static final Map<Starter, String> PROBES =
      Map.of(
          Starter.PYTHON,
          """
          from kingmaker import run
          def move(turn):
              turn.info["sum"] = turn.params["x"] + turn.params["y"]
              return turn.legal[0]
          run(move)
          """,
          Starter.JAVASCRIPT,
          """
          import { run } from "./protocol.mjs";
          await run((turn) => {
            turn.info.sum = turn.params.x + turn.params.y;
            return turn.legal[0];
          });
          """,
          Starter.CPP,
          """
          #include "protocol.hpp"
          int main() {
            kingmaker::run([](kingmaker::Turn& turn) {
              turn.note("sum", turn.param("x") + turn.param("y"));
              return turn.legal[0];
            });
          }
          """,
          Starter.JAVA,
          """
          public class MyBot {
            public static void main(String[] args) {
              kingmaker.sdk.bot.Bot.run(turn -> {
                turn.info("sum", turn.param("x") + turn.param("y", 9) + turn.param("absent", 0));
                return turn.legal().get(0);
              });
            }
          }
          """);

  @TempDir Path dir;

  @ParameterizedTest
  @EnumSource(Starter.class)
  void aTurnOffersTheParameters(Starter starter) throws Exception {
    Fixtures.need(starter.language());
    starter.writeTo(dir);
    Files.writeString(dir.resolve(starter.mainFile()), PROBES.get(starter));
    Rules rules = Rules.of(Games.installed().get("kings-valley"));
    Map<String, Object> start =
        Map.of(
            "type",
            "start",
            "game",
            "kings-valley",
            "variant",
            rules.variant(),
            "options",
            rules.options(),
            "players",
            2,
            "seat",
            0,
            "seed",
            1,
            "max_plies",
            100,
            "position",
            rules.start().position());
    try (Conversation bot = new Conversation(BotSource.folder(dir).prepare(Fixtures.QUIET))) {
      bot.greet();
      for (int x : new int[] {15, -3}) {
        bot.ask(Json.object(start, Map.of("params", Map.of("x", x, "y", 2.5e-4))));
        JsonObject notes = bot.turn(rules.start(), List.of()).getAsJsonObject("info");
        assertThat(notes.get("sum").getAsDouble()).isCloseTo(x + 2.5e-4, within(1e-9));
      }
    }
  }
}
