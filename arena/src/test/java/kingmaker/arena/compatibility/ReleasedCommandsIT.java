package kingmaker.arena.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.compatibility.ReleaseFolder.Engine;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

class ReleasedCommandsIT {
  /** Matches a flag where the help defines it, and not where a sentence mentions it. */
  private static final Pattern FLAG =
      Pattern.compile("(?m)(?<=^ {2,6}|^ {2,6}-\\w, )--?\\w[\\w-]*");

  @TempDir Path dir;

  @TestFactory
  Stream<DynamicTest> commandsPrintTheSameJsonAndCsv() throws Exception {
    return each("commands", ReleaseFolder.restore(dir, Engine.SQLITE)::check);
  }

  @TestFactory
  Stream<DynamicTest> aBotIsSentTheSameMessages() throws Exception {
    ReleaseFolder folder = ReleaseFolder.restore(dir, Engine.SQLITE);
    return each(
        "transcripts",
        entry -> {
          folder.run(entry.get("command").getAsString());
          String file = entry.get("file").getAsString();
          Golden.assertMatches(file, entry, Files.readString(dir.resolve(file)));
        });
  }

  @TestFactory
  Stream<DynamicTest> everyCommandStillHasItsFlags() throws Exception {
    ReleaseFolder folder = ReleaseFolder.restore(dir, Engine.SQLITE);
    return each(
        "flags",
        entry -> {
          String help = folder.run(entry.get("command").getAsString());
          List<JsonElement> released = entry.getAsJsonArray("flags").asList();
          assertThat(FLAG.matcher(help).results().map(MatchResult::group))
              .as(help)
              .containsAll(released.stream().map(JsonElement::getAsString).toList());
        });
  }

  private static Stream<DynamicTest> each(String file, ThrowingConsumer<JsonObject> test)
      throws IOException {
    return DynamicTest.stream(
        Golden.read(file).stream(), entry -> entry.get("command").getAsString(), test);
  }
}
