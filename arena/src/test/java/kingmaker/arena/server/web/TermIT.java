package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.TestSite.MARKUP;
import static kingmaker.arena.server.web.TestSite.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Grades;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.ladder.FinalStandings;
import kingmaker.arena.server.ladder.LadderFixture;
import kingmaker.arena.store.Team;
import kingmaker.arena.testing.Browser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A term in which the teacher makes the usual mistakes, and puts each right in Chromium. */
class TermIT {
  private static final String MANAGE = "/c/term/manage";

  @TempDir Path dir;
  private Browser browser;
  private BrowserUser teacher;
  private TestSite site;
  private CompetitionServices services;
  private Actor organiser;
  private Competition term;
  private Actor ada;
  private Actor bob;
  private Path bot;

  @Test
  void everyMistakeCanBePutRight() throws IOException {
    // Games are draws after ten plies. The pause keeps a long final from ending by itself.
    bot =
        Files.writeString(
            dir.resolve("bot.py"),
            LadderFixture.bot("time.sleep(0.004 if message['time_ms'] > 100 else 0)"));
    try (Browser chromium = new Browser();
        TestSite started = new TestSite(dir)) {
      browser = chromium;
      site = started;
      services = site.services;
      organiser = site.organiser();
      teacher = new BrowserUser(browser, site);
      teacher.logIn("organiser");
      tooLittleMemoryIsWarnedOf();
      aDeadlinePassesWithNoUploads();
      theLimitIsMendedAndUploadsAreCheckedAgain();
      aStaffBotIsTooSlow();
      theClockIsTooShort();
      aFinalIsFarTooLong();
      aCheatIsFoundAfterTheFinal();
      lateWorkIsMarked();
      gradesAreReleased();
    }
  }

  private void tooLittleMemoryIsWarnedOf() throws IOException {
    teacher.open("/new");
    teacher.fill("title", "Term", "deadline", "2999-01-01T12:00", "game", "kings-valley");
    teacher.fill("max_plies", "10", "opening_plies", "0", "move_ms", "500", "memory_mb", "1");
    teacher.fill(
        "staff.0.sample",
        "uploaded",
        "staff.0.name",
        "tutor",
        "staff.1.sample",
        "mcts",
        "staff.1.nodes",
        "2000000000");
    browser.find("[name='staff.1.hidden']").click();
    teacher.fill("grade.0.against", "tutor", "grade.0.percent", "0", "grade.0.points", "10");
    teacher.fill("grading_rounds", "1", "late_hours", "48", "late_penalty", "10", "rounds", "5000");
    teacher.follow("Create the competition");
    teacher.sees("#confirmation", "memory (MB)\" is 1", "the final has up to 450,000 games");
    teacher.looksAt("term-warning");
    teacher.follow("Create anyway");
    teacher.sees("#attention", "tutor has no upload", "free on the server's disk");
    term = services.competitions().get(organiser, "term");
    ada = site.entrant(site.code(organiser, term), "ada");
    bob = site.entrant(site.code(organiser, term), "bob");
  }

  private void aDeadlinePassesWithNoUploads() {
    closeEntries();
    awaitPhase(Phase.FINISHED);
    teacher.open(MANAGE);
    teacher.fill("deadline", "2999-02-01T12:00");
    teacher.follow("Reopen");
    teacher.sees("#confirmation", "opens again", "set aside, not deleted");
    teacher.follow("Reopen");
    teacher.sees("h2", "Open");
    teacher.follow("Pause the ladder");
  }

  private void theLimitIsMendedAndUploadsAreCheckedAgain() throws IOException {
    upload(ada);
    teacher.open(MANAGE);
    teacher.sees("#attention", "No upload has passed its check: ada", "Nothing uploaded: bob");
    teacher.sees("#teams", "upload 1 failed", "no bot yet");
    teacher.follow("Settings");
    teacher.fill("memory_mb", "");
    teacher.follow("Save the settings");
    teacher.sees("#confirmation", "checked again", "ladder starts anew");
    teacher.follow("Save");
    teacher.upload("file", bot, "Upload the staff bot");
    upload(bob);
    assertThat(services.admin().active(term)).hasSize(2);
  }

  private void aStaffBotIsTooSlow() throws IOException {
    openTeam(ada);
    teacher.follow("Grade now");
    teacher.follow("Grade the team");
    awaitGrading();
    site.background.warnings().warning("the disk is slow " + MARKUP);
    teacher.open(MANAGE);
    teacher.sees(
        "#attention",
        "The staff bot mcts forfeited",
        "Incomplete marks: ada",
        "the disk is slow " + MARKUP);
    teacher.looksAt("term-attention");
    teacher.follow("Clear the warnings");
    teacher.follow("Settings");
    teacher.fill("staff.1.nodes", "1");
    teacher.follow("Save the settings");
    teacher.follow("Save");
    assertThat(grade(ada).status()).isEqualTo(Mark.Status.GRADED);
  }

  /** From here on the results matter, so a busy machine must not make a bot forfeit. */
  private void theClockIsTooShort() {
    teacher.follow("Settings");
    teacher.fill("move_ms", "20000");
    teacher.follow("Save the settings");
    teacher.sees("#confirmation", "checked again", "grading games are played again");
    teacher.follow("Save");
    await(() -> services.admin().pending().isEmpty());
    assertThat(services.admin().active(term)).hasSize(2);
  }

  private void aFinalIsFarTooLong() throws IOException {
    openTeam(bob);
    teacher.fill("until", "2999-03-01T12:00");
    teacher.follow("Set the deadline");
    closeEntries();
    await(() -> played() > 4);
    teacher.open(MANAGE);
    teacher.sees("#final", "10,000 games");
    teacher.follow("Pause the final");
    teacher.sees("#attention", "The final is paused");
    teacher.looksAt("term-paused");
    teacher.follow("Resume the final");
    teacher.follow("Stop the final");
    teacher.follow("Stop the final");
    teacher.open("/c/term/final");
    teacher.sees("#live", "stopped the final early");

    teacher.open(MANAGE);
    teacher.fill("rounds", "1");
    teacher.follow("Change the length");
    teacher.follow("Change the length");
    awaitPhase(Phase.FINISHED);
    await(() -> played() == 2);
    teacher.open("/c/term/final");
    teacher.sees("#winner", "Tied for first place", "ada", "bob");
    teacher.looksAt("term-tie");
  }

  private void aCheatIsFoundAfterTheFinal() throws IOException {
    openTeam(ada);
    teacher.follow("Disqualify");
    teacher.sees("#confirmation", "cannot win");
    teacher.follow("Disqualify");
    await(
        () ->
            site.background
                .finalTable(term)
                .orElseThrow()
                .result()
                .winners()
                .equals(List.of("bob" + MARKUP)));
    teacher.open("/c/term/final");
    teacher.sees("#winner", "Winner", "bob");
    teacher.sees("table", "disqualified");
    teacher.looksAt("term-disqualified");

    openTeam(bob);
    teacher.fill("until", "");
    teacher.follow("Set the deadline");
    teacher.sees("#confirmation", "graded now");
    teacher.follow("End the extension");
    assertThat(grade(bob).points()).isEqualByComparingTo("10");
    openTeam(ada);
    teacher.follow("Reinstate the team");
    assertThat(grade(ada).points()).isEqualByComparingTo("10");
  }

  private void lateWorkIsMarked() throws IOException {
    upload(bob);
    assertThat(grade(bob).points()).isEqualByComparingTo("9");
    openTeam(bob);
    teacher.upload("file", bot, "Upload for the team");
    await(() -> services.admin().pending().isEmpty());
    assertThat(grade(bob).points()).isEqualByComparingTo("10");
    teacher.fill("extra", "1");
    teacher.follow("Set the rounds");
    assertThat(
            Stream.of(ada, bob)
                .map(member -> grade(member).lines().get(0).score().orElseThrow().games()))
        .containsExactly(2, 4);
    teacher.fill("points", "-2.5", "why", "No report " + MARKUP);
    teacher.follow("Adjust the mark");
    teacher.sees("#grade", "7.5 of 10 points");
    teacher.looksAt("term-team");
  }

  private void gradesAreReleased() {
    assertThat(services.grades().of(bob, team(bob).id()).orElseThrow().shown()).isFalse();
    teacher.open(MANAGE);
    teacher.sees("#attention", "the grades are still hidden");
    teacher.sees("#teams", "adjusted", "7.5");
    teacher.follow("Release the grades");
    teacher.follow("Release");
    teacher.follow("Log of changes");
    teacher.sees(
        "main",
        "Released the grades",
        "Stopped the final",
        "Adjusted the mark by -2.5",
        "memory (MB) from 1 to blank");
    teacher.follow("Log out");
    teacher.logIn("bob");
    openTeam(bob);
    teacher.sees("#grade", "7.5 of 10 points", "No report " + MARKUP);
    teacher.doubleClick("Challenge tutor");
    assertThat(services.challenges().of(bob, team(bob).id())).hasSize(1);
    teacher.follow("The grading games");
    assertThat(teacher.reads("main")).contains("tutor").doesNotContain("mcts");
  }

  private void closeEntries() {
    teacher.open(MANAGE);
    teacher.follow("Close entries now");
    teacher.follow("Close the entries");
  }

  private void upload(Actor member) throws IOException {
    services.versions().upload(member, term, "bot.py", Files.readAllBytes(bot));
    await(() -> services.admin().pending().isEmpty());
  }

  private Team team(Actor member) {
    return services.teams().own(member, term).orElseThrow();
  }

  private void openTeam(Actor member) {
    teacher.open(Links.entry(term, team(member)));
  }

  private int played() {
    return site.background.finalTable(term).map(FinalStandings::played).orElse(0);
  }

  private Grades.Grade grade(Actor member) {
    awaitGrading();
    return services.grades().of(organiser, team(member).id()).orElseThrow();
  }

  private void awaitGrading() {
    await(() -> !services.admin().grading().isDue(services.admin().competition(term.id())));
  }

  private void awaitPhase(Phase phase) {
    await(() -> services.admin().competition(term.id()).phase() == phase);
  }
}
