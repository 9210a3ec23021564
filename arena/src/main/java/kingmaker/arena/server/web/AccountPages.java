package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.SIGNED_IN;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.NewAccount;

/** Set-up, logging in and out, passwords and tokens. */
final class AccountPages {
  private final Accounts accounts;

  AccountPages(Contest contest) {
    accounts = contest.accounts();
  }

  List<Route> routes() {
    return List.of(
        get("/setup/{secret}", ANYONE, this::setUpPage),
        post("/setup/{secret}", ANYONE, this::setUp).orShow(this::setUpPage),
        get("/login", ANYONE, this::loginPage),
        post("/login", ANYONE, this::logIn).orShow(this::loginPage),
        post("/logout", SIGNED_IN, this::logOut),
        get("/reset/{secret}", ANYONE, this::resetPage),
        post("/reset/{secret}", ANYONE, this::reset).orShow(this::resetPage),
        get("/account", SIGNED_IN, this::accountPage),
        post("/account/password", SIGNED_IN, this::changePassword).orShow(this::accountPage),
        post("/account/tokens", SIGNED_IN, this::newToken).orShow(this::accountPage),
        post("/account/tokens/{token}/revoke", SIGNED_IN, this::revoke).orShow(this::accountPage),
        get("/people", ORGANISER, this::peoplePage),
        post("/people/{account}/reset", ORGANISER, this::newResetLink).orShow(this::peoplePage));
  }

  static NewAccount wanted(Visit visit) {
    return new NewAccount(visit.field("username"), visit.field("name"), visit.field("password"));
  }

  private void setUpPage(Visit visit) {
    accounts.requireSetupLink(visit.path("secret"));
    visit.show("setup", Map.of());
  }

  private void setUp(Visit visit) {
    visit.logIn(accounts.createOrganiser(visit.path("secret"), wanted(visit)));
    visit.done("/", "You are the organiser. Create the first competition.");
  }

  private void loginPage(Visit visit) {
    visit.show("login", Map.of("next", Headers.localPath(visit.query("next"))));
  }

  private void logIn(Visit visit) {
    visit.logIn(accounts.logIn(visit.field("username"), visit.field("password"), visit.address()));
    visit.redirect(visit.field("next"));
  }

  private void logOut(Visit visit) {
    visit.cookies().session().ifPresent(accounts::logOut);
    visit.cookies().endSession();
    visit.done("/", "You are logged out.");
  }

  private void resetPage(Visit visit) {
    visit.show("reset", Map.of("account", accounts.requireResetLink(visit.path("secret"))));
  }

  private void reset(Visit visit) {
    visit.logIn(accounts.resetPassword(visit.path("secret"), visit.field("password")));
    visit.done("/", "Your new password is set.");
  }

  private void accountPage(Visit visit) {
    showAccount(visit, "");
  }

  private void showAccount(Visit visit, String newToken) {
    visit.show(
        "account",
        Map.of("tokens", accounts.tokens(visit.actor()), "fresh", newToken, "url", visit.url("")));
  }

  private void changePassword(Visit visit) {
    visit.logIn(
        accounts.changePassword(
            visit.actor(), visit.field("current"), visit.field("password"), visit.address()));
    visit.done("/account", "Your password is changed. Your other logins and tokens have ended.");
  }

  private void newToken(Visit visit) {
    showAccount(visit, accounts.newToken(visit.actor(), visit.field("label")));
  }

  private void revoke(Visit visit) {
    accounts.revokeToken(visit.actor(), visit.id("token"));
    visit.done("/account", "The token is revoked.");
  }

  private void peoplePage(Visit visit) {
    visit.show("people", Map.of("people", accounts.all(visit.actor())));
  }

  private void newResetLink(Visit visit) {
    String secret = accounts.newResetLink(visit.actor(), visit.id("account"));
    visit.show(
        "resetLink",
        Map.of(
            "account", accounts.requireResetLink(secret), "link", visit.url("/reset/" + secret)));
  }
}
