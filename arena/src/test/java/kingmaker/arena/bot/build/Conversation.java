package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.bot.process.LineReader;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.util.input.StrictJson;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** A real process, and the arena's side of the protocol with no tolerance of stray prints. */
final class Conversation implements AutoCloseable {
  private static final int MAX_NESTING = 32;

  private final Path log = Files.createTempFile("bot", ".log");
  private final Process process;
  private final BufferedReader from;
  private final Writer to;
  private int turns;

  Conversation(Program program) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(program.command())
            .directory(program.dir().toFile())
            .redirectError(log.toFile());
    builder.environment().putAll(program.environment());
    process = builder.start();
    from = process.inputReader(UTF_8);
    to = process.outputWriter(UTF_8);
    CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES).execute(process::destroyForcibly);
  }

  /** Returns the first line that a program prints. */
  static String firstLineOf(Program program) throws IOException {
    try (Conversation conversation = new Conversation(program)) {
      return conversation.line();
    }
  }

  void tell(Object message) throws IOException {
    to.write(new Gson().toJson(message) + "\n");
    to.flush();
  }

  JsonObject ask(Object message) throws IOException {
    tell(message);
    String line = line();
    assertThat(line.getBytes(UTF_8).length).isLessThanOrEqualTo(LineReader.MAX_LINE);
    try {
      return StrictJson.object(line, MAX_NESTING);
    } catch (StrictJson.Malformed e) {
      throw new AssertionError("the arena would refuse " + line, e);
    }
  }

  void greet() throws IOException {
    JsonObject ready = ask(Map.of("type", "hello", "protocol", 1));
    assertThat(ready.get("type").getAsString()).isEqualTo("ready");
    assertThat(ready.get("sync").getAsBoolean()).isTrue();
  }

  void start(Rules rules, State state, int seed) throws IOException {
    JsonObject ready =
        ask(
            Map.of(
                "type", "start",
                "game", rules.game().id(),
                "variant", rules.variant(),
                "options", rules.options(),
                "players", rules.players(),
                "seat", state.seat(),
                "seed", seed,
                "max_plies", 1000,
                "position", state.position()));
    assertThat(ready.get("type").getAsString()).isEqualTo("ready");
  }

  /** Asks for a move, and checks that it is legal. */
  JsonObject turn(State state, List<String> moves) throws IOException {
    JsonObject answer =
        ask(
            Map.of(
                "type",
                "turn",
                "id",
                ++turns,
                "moves",
                moves,
                "position",
                state.position(),
                "legal",
                state.legalMoves(),
                "time_ms",
                60_000));
    assertThat(answer.get("type").getAsString()).isEqualTo("move");
    assertThat(answer.get("id").getAsInt()).isEqualTo(turns);
    assertThat(answer.get("move").getAsString()).isIn(state.legalMoves());
    return answer;
  }

  /** Says to quit, and returns the exit status. */
  int quit() throws IOException, InterruptedException {
    tell(Map.of("type", "quit"));
    return process.waitFor();
  }

  String log() throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }

  private String line() throws IOException {
    String line = from.readLine();
    while (line != null && line.isEmpty()) {
      line = from.readLine();
    }
    if (line == null) {
      throw new AssertionError("the process ended, and logged: " + log());
    }
    return line;
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    Files.delete(log);
  }
}
