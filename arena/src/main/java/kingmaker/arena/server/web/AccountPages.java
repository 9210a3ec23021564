package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.SIGNED_IN;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.NewAccount;

/** Set-up, logging in and out, passwords and tokens. */
final class AccountPages {
  private final Accounts accounts;

  AccountPages(CompetitionServices services) {
    accounts = services.accounts();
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
        post("/account/tokens/{token}/revoke", SIGNED_IN, this::revoke).orShow(this::accountPage));
  }

  static NewAccount wanted(RequestContext request) {
    return new NewAccount(
        request.field("username"), request.field("name"), request.field("password"));
  }

  private void setUpPage(RequestContext request) {
    accounts.requireSetupLink(request.path("secret"));
    request.show("setup", Map.of());
  }

  private void setUp(RequestContext request) {
    request.logIn(accounts.createOrganiser(request.path("secret"), wanted(request)));
    request.done("/", "You are the organiser. Create the first competition.");
  }

  private void loginPage(RequestContext request) {
    request.show("login", Map.of("next", Headers.localPath(request.query("next"))));
  }

  private void logIn(RequestContext request) {
    request.logIn(
        accounts.logIn(request.field("username"), request.field("password"), request.address()));
    request.redirect(request.field("next"));
  }

  private void logOut(RequestContext request) {
    request.cookies().session().ifPresent(accounts::logOut);
    request.cookies().endSession();
    request.done("/", "You are logged out.");
  }

  private void resetPage(RequestContext request) {
    request.show("reset", Map.of("account", accounts.requireResetLink(request.path("secret"))));
  }

  private void reset(RequestContext request) {
    request.logIn(accounts.resetPassword(request.path("secret"), request.field("password")));
    request.done("/", "Your new password is set.");
  }

  private void accountPage(RequestContext request) {
    showAccount(request, "");
  }

  private void showAccount(RequestContext request, String newToken) {
    request.show(
        "account",
        Map.of(
            "tokens", accounts.tokens(request.actor()), "fresh", newToken, "url", request.url("")));
  }

  private void changePassword(RequestContext request) {
    request.logIn(
        accounts.changePassword(
            request.actor(),
            request.field("current"),
            request.field("password"),
            request.address()));
    request.done("/account", "Your password is changed. Your other logins and tokens have ended.");
  }

  private void newToken(RequestContext request) {
    showAccount(request, accounts.newToken(request.actor(), request.field("label")));
  }

  private void revoke(RequestContext request) {
    accounts.revokeToken(request.actor(), request.id("token"));
    request.done("/account", "The token is revoked.");
  }
}
