package kingmaker.arena.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.ServingJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
  @TempDir Path dir;

  @Test
  void aServerPrintsItsLinkKeepsItsPortAndDatabaseAndStopsCleanly() throws Exception {
    Needs.program("bwrap");
    Path database = dir.resolve("site.db");
    try (ServingJar first = ServingJar.start(database, "--verbose")) {
      String url = first.url();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> Files.readString(first.output()).contains("/setup/"));
      String secret = Files.readString(first.output()).replaceFirst("(?s).*/setup/(\\w+).*", "$1");

      assertThat(Cli.run("serve", "--db", database, "--port", 0).err())
          .contains("another server is using");
      assertThat(
              Cli.run("serve", "--db", dir.resolve("other.db"), "--port", URI.create(url).getPort())
                  .err())
          .contains("cannot listen", "Choose another --port");
      HttpRequest setUp = HttpRequest.newBuilder(URI.create(url + "/setup/" + secret)).build();
      assertThat(HttpClient.newHttpClient().send(setUp, BodyHandlers.ofString()).body())
          .contains("Create the organiser");

      first.process().destroy();
      assertThat(first.process().waitFor()).isZero();
      assertThat(Files.readString(first.output())).contains("Stopped.").containsOnlyOnce(secret);
    }
  }

  @Test
  void withoutASandboxItRefusesAndNamesTheFlag() throws IOException {
    assertThat(withEmptyPath("-XX:+UseSerialGC", "serve", "--db", dir + "/site.db", "--port", "0"))
        .contains("only in the sandbox", "--unsafe-no-sandbox");
    assertThat(dir).isEmptyDirectory();
  }

  @Test
  void theHelpLoadsNoWebServer() throws IOException {
    assertThat(withEmptyPath("-verbose:class", "--help"))
        .contains("ServeCommand", "Run the competition site")
        .doesNotContain("io.javalin", "org.eclipse.jetty", "arena.web.");
  }

  private String withEmptyPath(String javaOption, String... arguments) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, javaOption, "-jar", "target/kingmaker.jar"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("PATH", dir.toString());
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
  }
}
