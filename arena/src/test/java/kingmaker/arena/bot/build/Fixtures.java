package kingmaker.arena.bot.build;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

final class Fixtures {
  static final BuildContext QUIET =
      new BuildContext(List.of(), OptionalLong.empty(), UserLog.SILENT);
  static final Path PROBES = Path.of("src/test/resources/probes");

  private Fixtures() {}

  /** Skips the test if the language's tool is missing, except in CI. */
  static void need(Language language) {
    Needs.that(language.missingTool().isEmpty(), "the tools for " + language.id());
  }

  static Path write(Path dir, String name, String text) throws IOException {
    Path file = dir.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  static List<JsonObject> vectors() throws IOException {
    List<JsonObject> vectors = new ArrayList<>();
    for (String game : List.of("kings-valley", "king-of-the-hill")) {
      for (String line :
          Files.readAllLines(Path.of("../sdk/src/test/resources/vectors", game + ".jsonl"))) {
        vectors.add(JsonParser.parseString(line).getAsJsonObject());
      }
    }
    return vectors;
  }

  static Rules rulesOf(JsonObject vector) {
    Map<String, Boolean> options = new HashMap<>();
    vector.getAsJsonObject("options").asMap().forEach((k, v) -> options.put(k, v.getAsBoolean()));
    return new Rules(
        Games.installed().find(vector.get("game").getAsString()).orElseThrow(),
        vector.get("variant").getAsString(),
        vector.get("players").getAsInt(),
        options);
  }
}
