package kingmaker.arena.server.competition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.AccountTable;
import kingmaker.arena.store.AccountTable.Kind;
import kingmaker.arena.store.Lifecycle;

/** Who is an organiser of the site, and who assists in a competition. */
public final class Roles {
  public static final Duration LINK_LIFE = Duration.ofDays(7);

  private final ServiceContext context;
  private final Access access;
  private final Accounts accounts;

  Roles(ServiceContext context, Access access, Accounts accounts) {
    this.context = context;
    this.access = access;
    this.accounts = accounts;
  }

  public List<Account> assistants(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    return context.assistants.in(competition.id());
  }

  public void addAssistant(Actor actor, Competition competition, Account account) {
    access.requireOrganiser(actor);
    context.change(() -> appoint(actor, competition, account));
  }

  public void removeAssistant(Actor actor, Competition competition, long accountId) {
    Account account = accounts.get(actor, accountId);
    context.change(
        () -> {
          if (context.assistants.remove(competition.id(), accountId)) {
            context.audit.record(
                actor, competition, "Removed the assistant " + AuditLog.named(account) + ".");
          }
        });
  }

  /** Nobody changes their own role, so the site always has an organiser. */
  public void setOrganiser(Actor actor, long accountId, boolean organiser) {
    context.change(
        () -> {
          // Two organisers may be demoting each other at the same moment.
          Actor current = new Actor(context.accounts.find(access.requireOrganiser(actor).id()));
          if (access.requireOrganiser(current).id() == accountId) {
            throw new Refusal.Forbidden("Ask another organiser to change your role.");
          }
          changeRole(actor, accounts.get(actor, accountId), organiser);
        });
  }

  /**
   * Returns the secret of a link that makes one assistant, or without a competition an organiser.
   */
  public String newLink(Actor actor, Optional<Competition> competition) {
    long issuer = access.requireOrganiser(actor).id();
    return context.changed(
        () -> {
          competition.ifPresentOrElse(
              in -> context.audit.record(actor, in, "Made a link for an assistant."),
              () -> context.audit.recordForSite(actor, "Made a link for an organiser."));
          String label = competition.map(in -> Long.toString(in.id())).orElse("");
          return accounts.issue(Kind.STAFF, issuer, label, context.now().plus(LINK_LIFE));
        });
  }

  /** Ends every unused link for an assistant or an organiser, and returns their number. */
  public int revokeLinks(Actor actor) {
    access.requireOrganiser(actor);
    return context.changed(
        () -> {
          context.audit.recordForSite(
              actor, "Ended the unused links for assistants and organisers.");
          return context.accounts.removeStaffLinks();
        });
  }

  /**
   * Returns the competition for which a link makes an assistant, or empty if it makes an organiser.
   */
  public Optional<Competition> offer(String secret) {
    String label = link(secret).label();
    Optional<Competition> competition =
        label.isEmpty()
            ? Optional.empty()
            : Optional.of(context.competition(Long.parseLong(label)));
    if (competition.filter(in -> in.status() == Lifecycle.DELETED).isPresent()) {
      throw deadLink();
    }
    return competition;
  }

  /** Gives the link's role to someone who has an account. */
  public void accept(Actor actor, String secret) {
    Account account = access.requireSignedIn(actor);
    context.change(() -> redeem(account, secret));
  }

  /** Makes an account with the link's role, or does neither. */
  public LoginSession register(String secret, NewAccount wanted) {
    offer(secret);
    Accounts.Draft draft = accounts.draft(wanted);
    return context.changed(
        () -> {
          LoginSession session = accounts.create(draft, false);
          redeem(session.account(), secret);
          return session;
        });
  }

  private void redeem(Account account, String secret) {
    Optional<Competition> competition = offer(secret);
    if (account.organiser()
        || competition.filter(in -> context.assistants.has(in.id(), account.id())).isPresent()) {
      throw new Refusal.Forbidden(
          "You have these rights already. The link is still unused, so pass it on.");
    }
    AccountTable.Credential link = link(secret);
    Actor issuer = new Actor(context.accounts.find(link.accountId()));
    context.accounts.removeCredential(link.id());
    competition.ifPresentOrElse(
        in -> appoint(issuer, in, account), () -> changeRole(issuer, account, true));
  }

  private void appoint(Actor actor, Competition competition, Account account) {
    if (context.teams.of(account.id(), competition.id()).isPresent()) {
      throw new Refusal.Invalid(
          "username",
          AuditLog.named(account)
              + " is in a team of this competition, and an assistant sees every team's code. An"
              + " organiser must withdraw them first.");
    }
    if (context.assistants.add(competition.id(), account.id())) {
      context.audit.record(
          actor, competition, "Made " + AuditLog.named(account) + " an assistant.");
    }
  }

  private void changeRole(Actor actor, Account account, boolean organiser) {
    if (account.organiser() != organiser) {
      context.accounts.setOrganiser(account.id(), organiser);
      context.accounts.removeCredentials(account.id(), Kind.STAFF);
      String name = AuditLog.named(account);
      context.audit.recordForSite(
          actor,
          organiser
              ? "Made " + name + " an organiser."
              : "Took the organiser's role from " + name + ".");
    }
  }

  private AccountTable.Credential link(String secret) {
    return accounts.find(secret, Kind.STAFF).orElseThrow(Roles::deadLink);
  }

  private static Refusal deadLink() {
    return new Refusal.NotFound("This link has been used or ended, or has expired.");
  }
}
