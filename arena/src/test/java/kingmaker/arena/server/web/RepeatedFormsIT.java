package kingmaker.arena.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.Actor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a double click, a reload and a restart do to a form. */
class RepeatedFormsIT {
  private static Map<String, String> form(Client client, String id, Map<String, String> fields) {
    Map<String, String> form = new HashMap<>(fields);
    form.putAll(Map.of("csrf", client.token(), SentForms.ID, id));
    return form;
  }

  @Test
  void aFormIsCarriedOutOnceAndEachRequestGetsItsResponse(@TempDir Path dir) {
    Map<String, String> cookies;
    Map<String, String> token;
    try (TestSite site = new TestSite(dir)) {
      Actor organiser = site.organiser();
      Client client = new Client(site);
      client.logIn("organiser", TestSite.PASSWORD);
      Map<String, String> cup = form(client, "1", TestSite.settings("Cup", "confirmed", "true"));
      List<CompletableFuture<HttpResponse<String>>> clicks = new ArrayList<>();
      for (int click = 0; click < 4; click++) {
        Client same = new Client(site);
        same.cookies.putAll(client.cookies);
        clicks.add(
            CompletableFuture.supplyAsync(
                () -> same.post("/new", cup), work -> new Thread(work).start()));
      }
      assertThat(clicks)
          .extracting(click -> Client.header(click.join(), "Location"))
          .containsOnly("/c/cup/manage");
      assertThat(site.services.competitions().list(organiser)).hasSize(1);

      Map<String, String> password =
          form(client, "2", Map.of("current", TestSite.PASSWORD, "password", "another password"));
      Map<String, String> before = Map.copyOf(client.cookies);
      client.post("/account/password", password);
      assertThat(Client.header(client.post("/account/password", password), "Location"))
          .as("with the new cookie")
          .isEqualTo("/account");
      client.cookies.putAll(before);
      assertThat(Client.header(client.post("/account/password", password), "Location"))
          .as("with the old cookie")
          .isEqualTo("/account");

      token = form(client, "3", Map.of());
      String page = client.post("/account/tokens", token).body();
      assertThat(client.post("/account/tokens", token).body()).contains("km_").isEqualTo(page);
      Client next = new Client(site);
      next.logIn("organiser", "another password");
      assertThat(next.post("/account/tokens", token).statusCode())
          .as("in another session")
          .isEqualTo(403);
      cookies = client.cookies;
    }
    try (TestSite restarted = new TestSite(dir)) {
      Client client = new Client(restarted);
      client.cookies.putAll(cookies);
      assertThat(client.post("/account/tokens", token).body())
          .contains("carried out earlier")
          .doesNotContain("km_");
      Accounts accounts = restarted.services.accounts();
      assertThat(accounts.tokens(accounts.bySession(cookies.get("kingmaker")))).hasSize(1);
    }
  }
}
