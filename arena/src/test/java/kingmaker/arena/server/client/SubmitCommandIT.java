package kingmaker.arena.server.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import kingmaker.arena.cli.Cli;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a stand-in on the loopback address, for the answers that a sound server rarely gives. */
class SubmitCommandIT {
  private static final String TOKEN = "0123456789abcdef";
  private static final String RECEIVED = "201 {\"id\":7}";

  @TempDir Path dir;
  private HttpServer server;
  private Path bot;
  private Path token;
  private final Deque<String> answers = new ArrayDeque<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private volatile byte[] uploaded;

  @BeforeEach
  void listen() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    bot = Files.createDirectory(dir.resolve("my bot"));
    Files.writeString(bot.resolve("bot.py"), "print()");
    token = Files.writeString(bot.resolve("token.txt"), "\uFEFF" + TOKEN + " \r\n\r\n");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void aFolderIsZippedWithoutItsClutterOrTheTokenAndTheVerdictOutlastsARestart()
      throws IOException {
    Files.writeString(
        bot.resolve("bot.toml"), "language = 'python'\nmain = 'bot.py'\nignore = ['*.bin']");
    for (String name : List.of(".git/config", "__pycache__/bot.pyc", "big.bin", "data/book.txt")) {
      Files.createDirectories(bot.resolve(name).getParent());
      Files.writeString(bot.resolve(name), "x");
    }
    answers.addAll(List.of(RECEIVED, verdict("pending"), "502 Bad Gateway", verdict("passed")));
    Cli cli = submit(bot, "--competition", "a&b").expect(0);
    assertThat(cli.out()).contains("built\\u001b[2J", "Version 3 passed, and is now active.");
    assertThat(requests)
        .startsWith(
            "POST /api/v1/submissions?competition=a%26b&filename=my+bot.zip Bearer " + TOKEN)
        .endsWith("GET /api/v1/submissions/7 Bearer " + TOKEN);
    List<String> names = new ArrayList<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(uploaded))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        names.add(entry.getName());
      }
    }
    assertThat(names).containsExactly("bot.py", "bot.toml", "data/book.txt");
  }

  @Test
  void aStartersFileNamesTheSiteAndTheCompetitionUnlessOptionsDo() throws IOException {
    assertThat(Cli.run("submit", bot, "--token-file", token).expect(2).err())
        .contains("--server URL");
    Files.writeString(
        bot.resolve("competition.toml"),
        "server = 'http://127.0.0.1:%s'\ncompetition = 'cup'"
            .formatted(server.getAddress().getPort()));
    answers.addAll(List.of(RECEIVED, verdict("passed"), RECEIVED, verdict("passed")));

    assertThat(Cli.run("submit", bot, "--token-file", token).expect(0).err())
        .contains("Uploading to http://127.0.0.1:");
    submit(bot, "--competition", "other").expect(0);

    assertThat(requests.get(0)).contains("competition=cup&");
    assertThat(requests.get(2)).contains("competition=other&");
  }

  @Test
  void oneFileGoesAsItIsAndAFailedVerdictIsStatusOne() {
    answers.addAll(List.of(RECEIVED, verdict("failed")));
    assertThat(submit(bot.resolve("bot.py")).expect(1).out()).contains("Version 3 failed");
    assertThat(uploaded).asString(UTF_8).isEqualTo("print()");
  }

  @Test
  void refusalsAreExplainedAndNeverShowTheToken() throws IOException {
    answers.addAll(
        List.of("401 {\"error\":\"" + TOKEN + " is revoked\"}", "301 moved", "200 <html>"));
    assertThat(submit(bot).expect(1).err()).contains("HTTP 401", "[token] is revoked");
    assertThat(submit(bot).expect(1).err()).contains("It points to /elsewhere");
    assertThat(submit(bot).expect(1).err()).contains("did not answer as a Kingmaker server");
    Files.writeString(token, "token: " + TOKEN);
    assertThat(submit(bot).expect(2).err()).contains("the token alone").doesNotContain(TOKEN);
    assertThat(requests).hasSize(3);
  }

  @Test
  void badInputIsRefusedBeforeAnythingIsSent() throws IOException {
    assertThat(submit(dir.resolve("absent")).expect(2).err()).contains("cannot read");
    assertThat(submit(Files.createDirectory(dir.resolve("empty"))).expect(2).err())
        .contains("nothing to submit");
    assertThat(submit(token).expect(2).err()).contains("nothing to submit");
    try (RandomAccessFile huge = new RandomAccessFile(bot.resolve("weights").toFile(), "rw")) {
      huge.setLength(65 << 20);
    }
    assertThat(submit(bot).expect(2).err()).contains("64 MiB");
    assertThat(
            Cli.run("submit", bot.resolve("bot.py"), "--server", "no scheme", "--token-file", token)
                .expect(2)
                .err())
        .contains("--server takes");
    assertThatThrownBy(() -> ApiToken.read(Optional.empty(), null))
        .hasMessageContaining("KINGMAKER_TOKEN has no token");
    assertThat(requests).isEmpty();
  }

  private static String verdict(String status) {
    return "200 {\"id\":7,\"version\":3,\"status\":\"%s\",\"active\":%s,\"build_output\":\"built\\u001b[2J\",\"verdict\":null}"
        .formatted(status, status.equals("passed"));
  }

  private Cli submit(Path what, Object... more) {
    String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    Stream<Object> usual = Stream.of("submit", what, "--server", url, "--token-file", token);
    return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      requests.add(
          method
              + " "
              + exchange.getRequestURI()
              + " "
              + exchange.getRequestHeaders().getFirst("Authorization"));
      if (method.equals("POST")) {
        uploaded = exchange.getRequestBody().readAllBytes();
      }
      String[] answer = answers.removeFirst().split(" ", 2);
      if (answer[0].equals("301")) {
        exchange.getResponseHeaders().add("Location", "/elsewhere");
      }
      exchange.sendResponseHeaders(Integer.parseInt(answer[0]), 0);
      exchange.getResponseBody().write(answer[1].getBytes(UTF_8));
    }
  }
}
