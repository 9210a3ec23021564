package kingmaker.arena.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import kingmaker.arena.compatibility.ReleaseFolder.Engine;
import kingmaker.arena.testing.Needs;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReleasedCompetitionsIT {
  private static final String FINISHED = "/api/v1/competitions/autumn-cup";
  private static final String OPEN = "/api/v1/competitions/spring-cup";
  private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+(?=\\D)");
  private static final ConditionFactory SOON = await().atMost(Duration.ofMinutes(2));

  @TempDir Path dir;

  private interface Visit {
    void by(Map<String, SiteVisitor> people, JsonObject secrets) throws Exception;
  }

  @ParameterizedTest
  @EnumSource
  void theSiteKeepsItsAccountsAndResultsAndTheOpenCompetitionGoesOn(Engine engine)
      throws Exception {
    serve(
        ReleaseFolder.restore(dir, engine),
        (people, secrets) -> {
          checkRoutes(people);
          assertThat(people.get("").get(secrets.get("join").getAsString()).body())
              .contains("Spring cup");
          checkUpload(people.get("ada"));
          checkLadder(people.get("teacher"), secrets.get("ladder_games").getAsInt());
        });
  }

  @Test
  void aFinalThatWasUnderWayEndsAlikeAndAnExtensionStillHoldsOneBack() throws Exception {
    ReleaseFolder folder = ReleaseFolder.restore(dir, Engine.SQLITE);
    rewind(dir.resolve(folder.database()));
    serve(
        folder,
        (people, secrets) -> {
          SiteVisitor teacher = people.get("teacher");
          SOON.until(() -> phase(teacher, FINISHED).equals("finished"));
          String sheet = "/c/autumn-cup/grades.csv";
          JsonObject released =
              Golden.read("routes").stream()
                  .filter(entry -> entry.get("path").getAsString().equals(sheet))
                  .findAny()
                  .orElseThrow();
          Golden.assertMatches(sheet, released, teacher.get(sheet).body());
          assertThat(teacher.json(FINISHED + "/games?stage=final").getAsJsonArray("games"))
              .hasSize(4);
          assertThat(people.get("ada").get("/c/autumn-cup/entries/1").body())
              .as("with no release of the grades")
              .contains("10 of 10 points");

          assertThat(phase(teacher, OPEN)).isEqualTo("frozen");
          assertThat(teacher.get("/c/spring-cup/manage").body())
              .contains("The final waits for the extension of:");
          assertThat(teacher.submit("/c/spring-cup/entries/3/extend", "until=").statusCode())
              .isEqualTo(303);
          SOON.until(() -> !phase(teacher, OPEN).equals("frozen"));
        });
  }

  /**
   * Takes the finished competition back to the middle of its grading games, and leaves the open one
   * past its deadline with one team extended. The database stays in the release's schema.
   */
  private static void rewind(Path database) throws Exception {
    String unplayed =
        "tournament_id = (SELECT id FROM tournament WHERE name = 'autumn-cup/final') OR %s > 4 AND"
            + " tournament_id = (SELECT id FROM tournament WHERE name = 'autumn-cup/grading')";
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement statement = connection.createStatement()) {
      for (String change :
          List.of(
              "DELETE FROM game_seat WHERE " + unplayed.formatted("game_id"),
              "DELETE FROM game_log WHERE " + unplayed.formatted("game_id"),
              "DELETE FROM game WHERE " + unplayed.formatted("id"),
              "UPDATE competition SET finished_at = NULL, settings = replace(settings, '2099',"
                  + " '2020')",
              "UPDATE team SET extended_to = unixepoch('2099-01-01') * 1000 WHERE name ="
                  + " 'Larks'")) {
        statement.executeUpdate(change);
      }
    }
  }

  private static String phase(SiteVisitor visitor, String competition) throws Exception {
    return visitor.json(competition).get("phase").getAsString();
  }

  private void serve(ReleaseFolder folder, Visit visit) throws Exception {
    Needs.program("bwrap");
    JsonObject secrets = Golden.read("secrets").get(0);
    Path log = dir.resolve("server.txt");
    ProcessBuilder serve = folder.command("serve --db site.db --port 0");
    Process server = serve.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      visit.by(logIn(address(server, log), secrets), secrets);
    } finally {
      server.destroy();
      try {
        SOON.until(() -> !server.isAlive());
      } finally {
        server.destroyForcibly();
      }
    }
  }

  private static String address(Process server, Path log) throws Exception {
    SOON.until(() -> !server.isAlive() || ADDRESS.matcher(Files.readString(log)).find());
    String printed = Files.readString(log);
    assertThat(printed).containsPattern(ADDRESS);
    return ADDRESS.matcher(printed).results().map(MatchResult::group).findFirst().orElseThrow();
  }

  /** Returns everyone by username, and a stranger under the empty name. */
  private static Map<String, SiteVisitor> logIn(String site, JsonObject secrets) throws Exception {
    SiteVisitor stranger = new SiteVisitor(site, "");
    assertThat(stranger.logIn("ada", "not her password")).isFalse();
    Map<String, SiteVisitor> people = new HashMap<>(Map.of("", stranger));
    JsonObject passwords = secrets.getAsJsonObject("passwords");
    for (String name : passwords.keySet()) {
      String token = secrets.getAsJsonObject("tokens").get(name).getAsString();
      SiteVisitor person = new SiteVisitor(site, token);
      assertThat(person.logIn(name, passwords.get(name).getAsString())).as(name).isTrue();
      people.put(name, person);
    }
    return people;
  }

  private static void checkRoutes(Map<String, SiteVisitor> people) throws Exception {
    // Leaderboards are computed in the background after a start.
    SOON.until(() -> people.get("").json(FINISHED + "/leaderboard").get("games").getAsInt() > 0);
    for (JsonObject entry : Golden.read("routes")) {
      String user = entry.get("user").getAsString();
      String path = entry.get("path").getAsString();
      String what = "GET %s as \"%s\"".formatted(path, user);
      HttpResponse<String> answer = people.get(user).get(path);
      assertThat(answer.statusCode()).as(what).isEqualTo(entry.get("status").getAsInt());
      Golden.assertMatches(what, entry, answer.body());
    }
  }

  private void checkUpload(SiteVisitor ada) throws Exception {
    HttpResponse<String> answer =
        ada.post(
            "/api/v1/submissions?competition=spring-cup&filename=bot.py",
            "application/octet-stream",
            Files.readString(dir.resolve("submissions/ada_1.py")).replace("[0]", "[-1]"));
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(201);
    String address = answer.headers().firstValue("Location").orElseThrow();
    SOON.until(() -> !ada.json(address).get("status").getAsString().equals("pending"));
    JsonObject upload = ada.json(address);
    assertThat(upload.get("active").getAsBoolean()).as("%s", upload).isTrue();
    assertThat(upload.get("version").getAsInt()).isEqualTo(2);
  }

  /** The new upload and one that the release stored must both play, and nobody may forfeit. */
  private static void checkLadder(SiteVisitor teacher, int storedGames) throws Exception {
    String larks = OPEN + "/games?team=Larks&limit=1";
    JsonElement before =
        fingerprintOfLarks(teacher, OPEN + "/games?team=Larks&before=" + (storedGames + 1));
    SOON.until(() -> !fingerprintOfLarks(teacher, larks).equals(before));
    SOON.until(() -> newestId(teacher, OPEN + "/games?team=Wrens&limit=1") > storedGames);
    assertThat(teacher.json(OPEN + "/games?reason=forfeit").getAsJsonArray("games")).isEmpty();
    SOON.until(() -> teacher.json(OPEN + "/leaderboard").get("games").getAsInt() > storedGames);
  }

  private static JsonElement fingerprintOfLarks(SiteVisitor teacher, String games)
      throws Exception {
    JsonObject game = teacher.json(OPEN + "/games/ladder/" + newestId(teacher, games));
    int seat = game.getAsJsonArray("players").get(0).getAsString().equals("Larks") ? 0 : 1;
    return game.getAsJsonArray("fingerprints").get(seat);
  }

  private static int newestId(SiteVisitor visitor, String games) throws Exception {
    JsonElement newest = visitor.json(games).getAsJsonArray("games").get(0);
    return newest.getAsJsonObject().get("id").getAsInt();
  }
}
