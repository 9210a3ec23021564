package kingmaker.arena.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.testing.Browser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An organiser's mistakes with people and competitions, made and put right in Chromium. */
class PeopleMistakesIT {
  private static final String CUP = "/c/spring-cup";
  private static final String LONG_NAME =
      "Maximiliana Wolfeschlegelsteinhausenbergerdorff " + TestSite.MARKUP;

  @TempDir Path dir;
  private Browser browser;
  private BrowserUser person;
  private TestSite site;
  private CompetitionServices services;
  private Actor organiser;
  private Competition cup;

  @Test
  void everyMistakeCanBePutRight() throws IOException {
    try (Browser chromium = new Browser();
        TestSite started = new TestSite(dir)) {
      browser = chromium;
      site = started;
      services = site.services;
      organiser = site.organiser();
      person = new BrowserUser(browser, site);
      person.logIn("organiser");
      doubleClicksAndReloads();
      losesTheLinksAndTriesOne();
      matchesMovesAndWithdraws();
      correctsTheRoster();
      announces();
      copiesArchivesAndDeletes();
      getsAnAssistant();
    }
  }

  private void doubleClicksAndReloads() {
    person.follow("New competition");
    person.fill(
        "title",
        "Spring cup",
        "deadline",
        "2999-03-14T23:59",
        "max_plies",
        "10",
        "description",
        "**Walk** your king. " + TestSite.MARKUP);
    person.doubleClick("Create the competition");
    assertThat(services.competitions().list(organiser)).hasSize(1);
    cup = services.competitions().get(organiser, "spring-cup");
    person.open("/account");
    person.follow("Make a token");
    String token = person.reads(".secret");
    person.reload();
    assertThat(person.reads(".secret")).isEqualTo(token);
    assertThat(services.accounts().tokens(organiser)).hasSize(1);
  }

  private void losesTheLinksAndTriesOne() throws IOException {
    sendRoster(
        "Ada Lovelace,1,ada@example.org,Owls\nPat O'Brien,2,pat.o'brien@example.org,\n"
            + LONG_NAME.replace("\"", "")
            + ",3,,\n");
    person.doubleClick("Make the links");
    person.sees("h2", "33 invitation links");
    person.follow("Back to the roster");
    person.follow("New links for all who have not joined");
    person.looksAt("confirm");
    person.follow("Make new links");
    List<String> links = browser.texts(".secret");
    browser.open(links.get(0));
    person.sees("#signed-in", "You are logged in as");
    person.looksAt("join-signed-in");
    person.follow("Join");
    person.sees("#confirmation", "Use up the link of Ada Lovelace?");
    assertThat(services.rosters().list(organiser, cup)).noneMatch(Invitation::accepted);
    person.follow("Log out");
    browser.open(links.get(1));
    person.fill("password", TestSite.PASSWORD);
    person.doubleClick("Join");
    person.sees("#members", "pat.obrien@example.org");
    person.follow("Log out");
    person.logIn("organiser");
  }

  private void matchesMovesAndWithdraws() throws IOException {
    Actor ada = site.entrant(site.code(organiser, cup), "ada");
    String page = CUP + "/members/" + ada.account().orElseThrow().id();
    person.open(CUP + "/manage");
    person.sees("#attention", "On the roster, but not joined: 32", "twice in the grade sheet: ada");
    person.open(CUP + "/roster");
    person.sees("#unlisted", "ada");
    person.looksAt("roster-class");
    person.open(page);
    person.looksAt("member");
    person.follow("Match");
    assertThat(services.grades().csv(organiser, cup))
        .containsOnlyOnce("Ada Lovelace")
        .doesNotContain("not on the roster");
    person.open(page);
    person.fill("team", "pat.obrien");
    person.follow("Move");
    person.sees("#confirmation", "can see the code", "so it is removed");
    person.follow("Move");
    person.sees("#notice", "is in the team pat.obrien");
    person.open(page);
    person.follow("Withdraw");
    person.doubleClick("Withdraw");
    person.sees("#notice", "Ada Lovelace is withdrawn");
    assertThat(services.grades().csv(organiser, cup)).doesNotContain("Ada");
  }

  private void correctsTheRoster() throws IOException {
    sendRoster("Patricia O'Brien,2,,Larks\nEmmy Noether,4,,\n");
    person.sees("#changed", "Pat O'Brien → Patricia O'Brien", "team pat.obrien → Larks");
    person.sees("#gone", "Maximiliana");
    person.sees("#added", "Emmy Noether");
    person.looksAt("roster-preview");
    browser.find("[name=withdraw]").click();
    person.follow("Apply the changes");
    person.sees("h2", "1 invitation link");
    assertThat(services.grades().csv(organiser, cup))
        .contains("Patricia", "Emmy")
        .doesNotContain("Maximiliana");
  }

  private void announces() throws IOException {
    person.follow("News");
    person.upload("file", Files.writeString(dir.resolve("Übung 1.txt"), "Read this"), "Hand out");
    person.fill(
        "text",
        "# Week 1\nRead [the sheet]("
            + CUP
            + "/files/Übung-1.txt). "
            + TestSite.MARKUP
            + "\n\n    "
            + "long ".repeat(40));
    person.doubleClick("Post");
    assertThat(browser.texts("#announcements .markdown h1")).containsExactly("Week 1");
    person.looksAt("news");
    person.follow("Leaderboard");
    person.sees("#description strong", "Walk");
    person.looksAt("leaderboard-news");
    browser.downloadTo(dir);
    person.click("the sheet");
    browser.eventually(() -> assertThat(dir.resolve("Übung-1.txt")).hasContent("Read this"));
  }

  private void copiesArchivesAndDeletes() throws IOException {
    person.open(CUP + "/copy");
    person.fill("title", "Test cup", "deadline", "2999-06-01T12:00");
    browser.find("[name=people]").click();
    person.looksAt("copy");
    person.follow("Make the copy");
    person.sees("#teams", "Larks");
    playSomeGames(services.competitions().get(organiser, "test-cup"));
    person.follow("Archive");
    assertThat(browser.texts(".join-code")).isEmpty();
    person.looksAt("manage-archived");
    person.follow("Restore");
    person.follow("Delete");
    person.fill("typed-name", "Spring cup");
    person.follow("Delete the competition");
    person.isTold("That is not the name");
    person.looksAt("confirm-name");
    person.fill("typed-name", "Test cup");
    person.doubleClick("Delete the competition");
    person.sees("#notice", "The competition is deleted");
    assertThat(services.database().tournaments().names()).isEmpty();

    person.follow("People");
    person.looksAt("people");
    browser.find("a[href='/people/3']").click();
    person.sees("h2 small", "ada");
    person.looksAt("person");
    person.follow("Delete");
    person.fill("typed-name", "ada");
    person.follow("Delete the account");
    assertThat(services.accounts().all(organiser)).hasSize(2);
  }

  private void playSomeGames(Competition competition) throws IOException {
    Actor tester = services.accounts().logIn("ada", TestSite.PASSWORD, "").actor();
    services.registration().join(tester, site.code(organiser, competition), "");
    services.versions().upload(tester, competition, "bot.zip", TestSite.botSaying("hello"));
    TestSite.await(() -> site.background.leaderboard(competition).games() > 0);
  }

  private void getsAnAssistant() throws IOException {
    person.open(CUP + "/assistants");
    person.looksAt("assistants");
    person.follow("Make a link");
    String link = person.reads(".secret");
    person.follow("Log out");
    browser.open(link);
    person.fill("name", "Tess", "username", "tess", "password", TestSite.PASSWORD);
    person.follow("Accept");
    assertThat(browser.texts("main button, main .button"))
        .doesNotContain("Settings", "Delete", "New code");
    person.looksAt("manage-assistant");
    person.follow("Log of changes");
    person.sees(
        "#log",
        "Made Tess (tess) an assistant.",
        "Withdrew Ada Lovelace",
        "Created the competition.");
    person.looksAt("log");
  }

  private void sendRoster(String rows) throws IOException {
    StringBuilder csv = new StringBuilder("name,id,email,team\n" + rows);
    for (int n = 100; n < 130; n++) {
      csv.append("Student %d,%d,student%d@example.org,Team %d\n".formatted(n, n, n, n / 2));
    }
    person.open(CUP + "/roster");
    person.upload("roster", Files.writeString(dir.resolve("class.csv"), csv), "Preview");
  }
}
