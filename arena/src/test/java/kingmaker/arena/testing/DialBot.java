package kingmaker.arena.testing;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kingmaker.arena.util.input.Json;

/** A folder bot whose parameters are all best at 70, and whose notes show what it was given. */
public final class DialBot {
  public static final String X = "[params]\nx = { value = 15, min = 0, max = 100 }\n";

  private DialBot() {}

  /** Writes the bot, with these lines at the end of its bot.toml. */
  public static Path write(Path dir, String toml) throws IOException {
    Files.createDirectories(dir);
    Files.copy(
        Path.of("src/test/resources/bots/dial.py"),
        dir.resolve("dial.py"),
        StandardCopyOption.REPLACE_EXISTING);
    String command = Json.write(List.of(TestBots.python(), "-S", "dial.py"));
    Files.writeString(dir.resolve("bot.toml"), "command = " + command + "\n" + toml);
    return dir;
  }

  /** Returns the values that one of a player's notes had in these exported games. */
  public static Set<String> notes(List<JsonObject> games, String player, String note) {
    Set<String> values = new HashSet<>();
    for (JsonObject game : games) {
      List<JsonElement> players = game.getAsJsonArray("players").asList();
      List<JsonElement> info = game.getAsJsonArray("info").asList();
      for (int ply = 0; ply < info.size(); ply++) {
        if (info.get(ply).isJsonObject() && players.get(ply % 2).getAsString().equals(player)) {
          values.add(info.get(ply).getAsJsonObject().get(note).getAsString());
        }
      }
    }
    return values;
  }
}
