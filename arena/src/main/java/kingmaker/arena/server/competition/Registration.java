package kingmaker.arena.server.competition;

import java.util.Optional;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.util.text.Words;

/**
 * How people join a competition. A code is any of three things: a competition's join code, a team's
 * code, or the secret of an invitation link.
 */
public final class Registration {
  /**
   * The competition, and perhaps the team, that a code lets a person join.
   *
   * @param team the team that the person joins; if empty, they name a new one
   * @param invitation the row of the roster, to fill the form from
   */
  public record Offer(
      Competition competition, Optional<Team> team, Optional<Invitation> invitation) {
    /** Returns a valid username to fill the form with, or nothing. */
    public String suggestedUsername() {
      return invitation.map(row -> NameRules.suggestedUsername(row.email())).orElse("");
    }
  }

  /** A new account, signed in, and its team. */
  public record Registered(LoginSession session, Team team) {}

  private final ServiceContext context;
  private final Access access;
  private final Accounts accounts;
  private final Teams teams;

  Registration(ServiceContext context, Access access, Accounts accounts, Teams teams) {
    this.context = context;
    this.access = access;
    this.accounts = accounts;
    this.teams = teams;
  }

  public Offer offer(String code) {
    String typed = SecretGenerator.asCode(code);
    Optional<Offer> byJoinCode =
        context
            .competitions
            .withCode(typed)
            .map(row -> new Offer(context.competition(row), Optional.empty(), Optional.empty()));
    return byJoinCode
        .or(() -> context.teams.withCode(typed).map(row -> teamOffer(row.team())))
        .or(() -> context.invitations.withHash(SecretGenerator.hash(code)).map(this::invitedOffer))
        .orElseThrow(
            () ->
                new Refusal.NotFound(
                    "That code or invitation is mistyped, or has been used or replaced."));
  }

  /** Returns why this person cannot take the offer, so that they need not fill in a form first. */
  public Optional<String> whyRefused(Actor actor, Offer offer) {
    Optional<Team> own = access.teamOf(actor, offer.competition().id());
    try {
      requireNoAssistant(actor, offer);
      if (!staysIn(own, offer)) {
        requireAdmissible(own, offer);
      }
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(refusal.getMessage());
    }
  }

  /** Makes an account and admits it, or does neither. {@code teamName} is as for {@link #join}. */
  public Registered register(String code, NewAccount wanted, String teamName) {
    offer(code);
    Accounts.Draft draft = accounts.draft(wanted);
    return context.changed(
        () -> {
          LoginSession session = accounts.create(draft, false);
          return new Registered(session, admit(session.account(), offer(code), teamName));
        });
  }

  /**
   * Admits someone who has an account. With a team's code, a member moves to that team, if their
   * own has uploaded nothing.
   *
   * @param teamName names the new team, where the offer has none; blank means the username
   */
  public Team join(Actor actor, String code, String teamName) {
    Account account = access.requireSignedIn(actor);
    return context.changed(() -> admit(account, offer(code), teamName));
  }

  /** Returns empty if people can join only by invitation. */
  public Optional<String> joinCode(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    return context.competitions.get(competition.id()).joinCode();
  }

  /** Revokes the old join code, and returns a new one. */
  public String newJoinCode(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    String code = SecretGenerator.code();
    context.change(
        () -> {
          context.competitions.setJoinCode(competition.id(), code);
          context.audit.record(actor, competition, "Made a new join code.");
        });
    return code;
  }

  /** From now on people can join only by invitation, and a team's code works only for members. */
  public void endJoinCode(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          context.competitions.setJoinCode(competition.id(), null);
          context.audit.record(actor, competition, "Ended the join code.");
        });
  }

  private Offer teamOffer(Team team) {
    return new Offer(
        context.competition(team.competitionId()), Optional.of(team), Optional.empty());
  }

  private Offer invitedOffer(Invitation invitation) {
    return new Offer(
        context.competition(invitation.competitionId()),
        context.teams.find(invitation.teamId()).map(TeamTable.Row::team),
        Optional.of(invitation));
  }

  private Team admit(Account account, Offer offer, String teamName) {
    Competition competition = offer.competition();
    requireNoAssistant(Actor.of(account), offer);
    Optional<Team> own = access.teamOf(Actor.of(account), competition.id());
    offer.invitation().ifPresent(invitation -> accept(invitation, account));
    if (staysIn(own, offer)) {
      return own.orElseThrow();
    }
    requireAdmissible(own, offer);
    String username = account.username();
    String name = teamName.isBlank() ? defaultName(username) : teamName;
    Team team = offer.team().orElseGet(() -> teams.create(competition, name));
    context.teams.addMember(team, account.id());
    own.ifPresent(left -> context.teams.removeIfUnused(left.id()));
    return team;
  }

  private static boolean staysIn(Optional<Team> own, Offer offer) {
    return own.isPresent() && offer.team().filter(team -> team.id() != own.get().id()).isEmpty();
  }

  /** An invitation works after the deadline too, so that its person can be given an extension. */
  private void requireAdmissible(Optional<Team> own, Offer offer) {
    if (!offer.competition().isActive()) {
      throw new Refusal.Forbidden("The competition is archived, so nobody can join.");
    }
    if (offer.invitation().isEmpty()) {
      requireOpen(offer, own.isPresent());
    }
    own.ifPresent(this::requireFreeToLeave);
  }

  /** Keeps an e-mail address off the leaderboard. */
  private static String defaultName(String username) {
    return username.split("@", 2)[0];
  }

  private void accept(Invitation invitation, Account account) {
    if (context.invitations.usedBy(account.id(), invitation.competitionId()).isPresent()) {
      throw new Refusal.Forbidden(
          "You have already used an invitation, and this one is someone else's.");
    }
    context.invitations.accept(invitation.id(), account.id());
  }

  private void requireNoAssistant(Actor actor, Offer offer) {
    if (!actor.isOrganiser() && access.isStaff(actor, offer.competition().id())) {
      throw new Refusal.Forbidden(
          "You are an assistant in this competition, so you cannot be in a team.");
    }
  }

  private void requireOpen(Offer offer, boolean isMember) {
    Competition competition = offer.competition();
    if (offer.team().isEmpty()) {
      if (competition.phase() != Phase.OPEN) {
        throw new Refusal.Forbidden(
            "The deadline has passed, so no new team can enter. Ask the organiser for an"
                + " invitation.");
      }
      return;
    }
    Team team = offer.team().get();
    if (!isMember && context.competitions.get(competition.id()).joinCode().isEmpty()) {
      throw new Refusal.Forbidden(
          "This competition is by invitation. Use yours first, and then the team's code.");
    }
    Optional<String> closed = access.whyClosed(team);
    if (closed.isPresent()) {
      throw new Refusal.Forbidden(closed.get());
    }
    Deadline deadline = ServiceContext.deadline(competition, context.team(team.id()));
    if (deadline.hasPassedAt(context.now())) {
      // The late window is for uploads. Joining in it would give a mark for no work.
      throw new Refusal.Forbidden(
          "The team's deadline has passed: it was "
              + deadline
              + ". Ask the organiser to put you into it.");
    }
    int size = competition.settings().quotas().teamSize();
    if (context.teams.placesTaken(team.id()) >= size) {
      throw new Refusal.Forbidden(
          "That team is full: a team has at most " + Words.count(size, "member") + ".");
    }
  }

  private void requireFreeToLeave(Team own) {
    if (own.disqualified() || !context.versions.of(own.id()).isEmpty()) {
      throw new Refusal.Forbidden(
          "You are in the team \"%s\", which has %s. Ask the organiser to move you."
              .formatted(own.name(), own.disqualified() ? "been disqualified" : "uploaded a bot"));
    }
  }
}
