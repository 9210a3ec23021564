package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.TestSite.MARKUP;
import static kingmaker.arena.server.web.TestSite.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.testing.Browser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** One competition from set-up to grades, as its organiser and its entrants see it in Chromium. */
class JourneysIT {
  private static final String OWLS = "Owls " + MARKUP;

  @TempDir Path dir;
  private Browser browser;
  private BrowserUser person;

  @Test
  void aCompetitionRunsFromSetUpToGrades() throws IOException {
    try (Browser chromium = new Browser();
        TestSite site = new TestSite(dir)) {
      browser = chromium;
      browser.downloadTo(dir);
      person = new BrowserUser(browser, site);
      organiserSetsUp(site.services.accounts().newSetupLink().orElseThrow());
      String code = organiserCreatesACompetition();
      String invitation = organiserInvites();
      entrantJoins(code);
      entrantUploads();
      entrantWatchesAndChallenges(site.services);
      entrantMakesAToken();
      inviteeJoins(invitation);
      organiserRules();
      organiserEndsIt();
      entrantReadsTheGrade();
    }
  }

  private void organiserSetsUp(String secret) throws IOException {
    person.open("/");
    person.looksAt("home-unready");
    person.open("/setup/" + secret);
    person.fill("name", "Grace Hopper", "username", "grace", "password", "short");
    person.follow("Create the account");
    person.isTold("A password must have");
    person.looksAt("setup");
    person.fill("password", PASSWORD);
    person.follow("Create the account");
    person.sees("header", "Grace Hopper");
    person.looksAt("home-empty");
  }

  private String organiserCreatesACompetition() throws IOException {
    person.follow("New competition");
    person.fill("title", "Spring cup", "deadline", "2001-03-14T23:59", "zone", "Europe/Paris");
    person.fill("description", "Walk your king to the valley. " + MARKUP, "max_plies", "40");
    person.fill(
        "format", "knockout", "rounds", "1", "grading_rounds", "1", "challenges_per_day", "2");
    person.fill("staff.1.sample", "", "kings-valley:option.king_swap", "true");
    person.fill("grade.0.against", "random", "grade.0.percent", "0", "grade.0.points", "7");
    browser.find("[name=public]").click();
    person.follow("Create the competition");
    person.isTold("is in the past");
    person.looksAt("settings");
    person.fill("deadline", "2999-03-14T23:59");
    person.follow("Create the competition");
    person.sees(
        "body", "king_swap = true", "Public", "14 Mar 2999, 23:59 Europe/Paris", "knockout");
    person.looksAt("manage-empty");
    for (String page : List.of("", "/games", "/final", "/projector", "/roster")) {
      person.open("/c/spring-cup" + page);
      person.looksAt("empty" + page.replace('/', '-'));
    }
    person.follow("Manage");
    person.follow("Settings");
    person.fill("team_size", "2");
    person.follow("Save the settings");
    person.sees("body", "The settings are saved", "king_swap = true");
    return person.reads(".join-code");
  }

  private String organiserInvites() throws IOException {
    person.follow("Roster and invitations");
    String roster =
        "name;id;email;team\r\nAlan Turing;2;alan@example.org;Larks\r\nEmmy Noether;3;;\r\n";
    person.upload("roster", Files.writeString(dir.resolve("class.csv"), roster), "Preview");
    person.follow("Make the links");
    person.looksAt("invitations");
    String link = person.reads(".secret");
    assertThat(Files.readString(download("Download as CSV", "spring-cup-invitations.csv")))
        .contains("Larks," + link);
    person.follow("Back to the roster");
    person.looksAt("roster");
    person.follow("Log out");
    return link;
  }

  private void entrantJoins(String code) throws IOException {
    person.looksAt("home");
    person.follow("Join with a code");
    person.looksAt("code");
    person.fill("code", " " + code.toLowerCase(Locale.ROOT));
    person.follow("Continue");
    person.fill("name", "Ada Lovelace", "username", "ada", "password", PASSWORD, "team", OWLS);
    person.looksAt("join");
    person.follow("Join");
    person.sees("#notice", OWLS);
    person.looksAt("entry-empty");
  }

  private void entrantUploads() throws IOException {
    person.upload("file", download("Python", "python-bot.zip"), "Upload");
    browser.awaitTexts("#version-1 .tag", "passed", "active");
    person.upload(
        "file",
        Files.writeString(
            dir.resolve("Bot.java"),
            "public class Bot {\n  public static void main(String[] args) {\nint x = ; // "
                + MARKUP
                + "\n}}"),
        "Upload");
    browser.awaitTexts("#versions .tag", "failed", "passed", "active");
    person.sees("#version-2 .build-output", MARKUP, "error");
    person.looksAt("entry-failed");
    person.upload(
        "file", Files.write(dir.resolve("chatty.zip"), TestSite.botSaying(MARKUP)), "Upload");
    browser.awaitTexts("#versions .tag", "passed", "active", "failed", "passed");
    Path sent = Files.move(dir.resolve("Bot.java"), dir.resolve("sent"));
    assertThat(download("Bot.java", "Bot.java")).hasSameBinaryContentAs(sent);
  }

  private void entrantWatchesAndChallenges(CompetitionServices services) throws IOException {
    person.follow("Challenge random");
    person.sees("#quota", "1 of 2 left");
    browser.awaitTexts("#challenges .game-rows > a > small:first-child", "#2", "#1");
    person.follow("Make active");
    browser.awaitTexts("#version-1 .tag", "passed", "active");
    person.looksAt("entry");
    person.open("/c/spring-cup/games/challenges/1");
    person.sees(".log", MARKUP);
    browser.press(Keys.ARROW_RIGHT);
    person.sees("[data-part=counter]", "1 / ");
    person.looksAt("replay");

    person.follow("Leaderboard");
    person.sees("#standings .own", OWLS, " to ");
    Actor organiser = services.accounts().logIn("grace", PASSWORD, "").actor();
    Competition cup = services.competitions().get(organiser, "spring-cup");
    services.competitions().setPaused(organiser, cup, true);
    person.sees("#live", "The organiser has paused the ladder");
    person.looksAt("leaderboard");
    person.follow("My team");
    person.follow("Rating history");
    browser.find("#history .band");
    person.looksAt("team");
    person.open("/c/spring-cup/games?limit=1");
    String newest = person.reads(".game-rows small");
    person.follow("Older →");
    assertThat(person.reads(".game-rows small")).isNotEqualTo(newest);
    person.fill("team", OWLS, "result", "win");
    person.follow("Filter");
    assertThat(browser.texts(".game-rows .outcome")).containsOnly(OWLS + " wins");
    person.looksAt("games");
    person.follow("Projector");
    person.sees(".caption", "2. ");
    person.looksAt("projector");
    person.follow("Leave");
  }

  private void entrantMakesAToken() throws IOException {
    person.follow("Ada Lovelace");
    person.follow("Make a token");
    person.sees(".secret", "km_");
    person.looksAt("account");
    person.follow("Revoke");
    person.fill("current", PASSWORD, "password", PASSWORD + "!");
    person.follow("Change the password");
    person.sees("#notice", "Your password is changed");
    person.follow("Log out");
    person.logIn("ada");
    person.isTold("is wrong");
    person.looksAt("login");
  }

  private void inviteeJoins(String invitation) throws IOException {
    browser.open(invitation);
    person.fill("password", PASSWORD);
    person.follow("Join");
    person.sees("#members", "Alan Turing", "alan@example.org");
    person.upload("file", dir.resolve("python-bot.zip"), "Upload");
    browser.open(invitation);
    person.isTold("has been used");
    person.looksAt("error");
    person.follow("Log out");
  }

  private void organiserRules() throws IOException {
    person.logIn("grace");
    person.follow("Spring cup");
    person.follow("Manage");
    person.follow("Resume the ladder");
    person.follow("Pause the ladder");
    person.sees("h2", "Paused");
    person.follow("Larks");
    person.fill("until", "2999-04-01T12:00");
    person.follow("Set the deadline");
    person.sees("#deadline", "1 Apr 2999, 12:00 Europe/Paris (extended)");
    person.fill("reason", "Copied " + MARKUP);
    person.follow("Disqualify");
    person.follow("Disqualify");
    person.sees("#closed", "disqualified", "Copied " + MARKUP);
    person.looksAt("entry-rulings");
    person.follow("Manage");
    person.looksAt("manage");
    person.follow("Larks");
    person.follow("Reinstate the team");
    person.fill("until", "");
    person.follow("Set the deadline");
    person.follow("End the extension");
    person.follow("People");
    person.looksAt("people");
  }

  private void organiserEndsIt() throws IOException {
    person.open("/c/spring-cup/manage");
    person.follow("Close entries now");
    person.follow("Close the entries");
    person.open("/c/spring-cup/final");
    person.sees("#live", "Winner", "Bracket", "Larks", OWLS);
    person.looksAt("final");
    person.follow("Manage");
    person.follow("Release the grades");
    person.follow("Release");
    assertThat(Files.readString(download("grades (CSV)", "spring-cup-grades.csv")))
        .containsPattern("Ada Lovelace.*graded")
        .containsPattern("Emmy Noether.*missing");
    assertThat(Files.readString(download("all games (JSON lines)", "spring-cup-games.jsonl")))
        .contains("cup/ladder", "cup/challenges", "cup/grading", "cup/final");
    organiserFillsTheGradebook();
  }

  private void organiserFillsTheGradebook() throws IOException {
    person.looksAt("manage-finished");
    assertThat(namesIn(download("everyone's code", "spring-cup-code.zip")))
        .contains("base/python/bot.py")
        .anyMatch(name -> name.startsWith("students/"));
    assertThat(namesIn(download("Download the feedback", "spring-cup-feedback.zip")))
        .anyMatch(name -> name.matches("ada-lovelace.*/feedback.zip"));
    String header = "Student;ID;Grade\r\n";
    Path file =
        Files.writeString(
            dir.resolve("export.csv"), header + "Lovelace, Ada;1;\r\nNoether, Emmy;3;\r\n");
    person.upload("gradebook", file, "Fill the gradebook");
    person.sees("body", "Columns used", "Alan Turing (2)");
    person.looksAt("gradebook");
    assertThat(download("Download gradebook.csv", "gradebook.csv"))
        .content()
        .matches(header + "Lovelace, Ada;1;\\d+\r\nNoether, Emmy;3;0?\r\n");
  }

  private static List<String> namesIn(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  private void entrantReadsTheGrade() throws IOException {
    person.open("/c/spring-cup/entries/2");
    person.follow("Reset password");
    person.follow("Reset the password");
    person.looksAt("reset-link");
    browser.open(person.reads(".secret"));
    person.fill("password", PASSWORD);
    person.looksAt("reset");
    person.follow("Set the password");
    person.follow("Spring cup");
    person.follow("My team");
    person.sees("#grade", "7 of 7 points");
    person.sees("#closed", "The deadline has passed");
    person.looksAt("entry-graded");
  }

  private Path download(String link, String name) {
    Path file = dir.resolve(name);
    person.click(link);
    browser.eventually(() -> assertThat(file).isNotEmptyFile());
    return file;
  }
}
