package kingmaker.arena.match.games;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.LineProcess;
import kingmaker.arena.bot.process.LineProcessPool;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.LogExcerpt;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.GameFailedException;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Runs a game's program, sends it requests, and says what happened if it fails. Thread-safe. */
final class GameProgram {
  /** Starting takes longer than answering, above all with large imports on a busy machine. */
  private static final int START_TIMEOUTS = 3;

  private static final int QUOTED = 300;
  private static final String COPY = "game";

  private final Path folder;
  private final GameFile game;
  private final GameFiles files;
  private final LineProcessPool processes;
  private volatile @Nullable Consumer<String> printed;

  GameProgram(Path folder, GameFile game, GameFiles files) {
    this.folder = folder;
    this.game = game;
    this.files = files;
    processes =
        new LineProcessPool(
            this::launch, game.timeout(), game.timeout().multipliedBy(START_TIMEOUTS));
  }

  /** From now on, passes on what the program writes to stderr. That slows every request. */
  void showPrinted(Consumer<String> to) {
    printed = to;
  }

  /**
   * Returns what {@code reader} makes of the answer. It throws {@link BadInputException} for an
   * answer that makes no sense.
   *
   * @throws GameFailedException if the program crashes, hangs or gives such an answer
   */
  <T> T ask(GameRequest request, Function<JsonObject, T> reader) {
    try {
      return processes
          .ask(Json.write(request), (line, process) -> read(request, line, process, reader))
          .get();
    } catch (LineProcess.NoAnswer e) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("interrupted while waiting for " + game.id());
      }
      throw failure(request, describe(e), e.stderr(), e.folder());
    } catch (IOException e) {
      throw new FailedException(
          "the program of the game %s could not be started: %s"
              .formatted(game.id(), e.getMessage()),
          e);
    }
  }

  /** A program that reports an error is still in step with its requests, and so is kept. */
  private <T> Supplier<T> read(
      GameRequest request, String line, LineProcess process, Function<JsonObject, T> reader) {
    try {
      JsonObject answer = Json.parse(line);
      JsonElement error = answer.get("error");
      if (error == null || error.isJsonNull()) {
        T result = reader.apply(answer);
        Consumer<String> listener = printed;
        if (listener != null) {
          listener.accept(process.takeLog());
        }
        return () -> result;
      }
      String problem = error.isJsonPrimitive() ? error.getAsString() : error.toString();
      GameFailedException reported = failure(request, problem, process.takeLog(), process.folder());
      return () -> {
        throw reported;
      };
    } catch (BadInputException e) {
      String problem = e.getMessage() + "\nIts answer was: " + Printable.excerpt(line, QUOTED);
      if (!line.startsWith("{")) {
        problem += "\nOnly answers may go to stdout. Write anything else to stderr";
      }
      throw failure(request, problem, process.takeLog(), process.folder());
    }
  }

  private String describe(LineProcess.NoAnswer failure) {
    return switch (failure.kind()) {
      case ENDED ->
          "its program ended"
              + failure.status().stream().mapToObj(n -> " with status " + n).findAny().orElse("");
      case LATE ->
          "it gave no answer in time. If it is only slow, raise timeout_s in game.toml from "
              + seconds(game.timeout())
              + (files.main().isPresent() ? "" : ". It must end each answer's line, and flush it");
      case TOO_LONG -> "its answer is over the limit of " + LineProcess.MAX_LINE_MIB + " MiB";
      case EXTRA_OUTPUT ->
          "it wrote more than one line to stdout. Write anything but the answer to stderr\n"
              + "It wrote: "
              + Printable.excerpt(failure.stdout(), QUOTED);
    };
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  /** Paths in a traceback are changed from the program's copy to the teacher's own folder. */
  private GameFailedException failure(GameRequest request, String problem, String log, Path root) {
    String text =
        log.isBlank() ? problem : problem + "\nThe end of its log:\n" + LogExcerpt.of(log);
    String own = folder.toString().isEmpty() ? "" : folder + File.separator;
    return new GameFailedException(
        "the game %s failed %s:\n%s"
            .formatted(
                game.id(),
                request.describe(),
                text.replace(root.resolve(COPY) + File.separator, own)));
  }

  private LineProcess launch() throws IOException {
    Path root = Files.createTempDirectory("kingmaker-game-").toRealPath();
    try {
      Path copy = root.resolve(COPY);
      files.copyTo(copy);
      return LineProcess.start(program(root, copy), root);
    } catch (IOException | RuntimeException e) {
      FileUtils.deleteQuietly(root.toFile());
      throw e;
    }
  }

  private Program program(Path root, Path copy) throws IOException {
    if (files.main().isPresent()) {
      Path python =
          Language.PYTHON
              .interpreter()
              .orElseThrow(() -> new IOException(Language.PYTHON.missingTool().orElse("")));
      return PythonKit.program(python, root.resolve("kit"), copy, files.main().get(), game);
    }
    List<String> command = new ArrayList<>(files.command());
    String name = command.get(0);
    Path found =
        Executables.find(name, copy)
            .orElseThrow(
                () ->
                    new IOException(
                        Executables.isPath(name)
                            ? name + " is missing, or is not executable"
                            : "the PATH has no " + name));
    command.set(0, found.toString());
    return new Program(command, copy, Map.of());
  }
}
