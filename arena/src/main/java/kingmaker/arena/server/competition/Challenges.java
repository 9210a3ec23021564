package kingmaker.arena.server.competition;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Team;
import kingmaker.arena.util.text.Words;

/** Unrated games of a team's active version against a staff bot. */
public final class Challenges {
  private static final Duration DAY = Duration.ofDays(1);

  private final ServiceContext context;
  private final Access access;

  Challenges(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Queues a challenge by the actor's team. */
  public Challenge request(Actor actor, Competition competition, String opponent) {
    return context.changed(
        () -> {
          Instant now = context.now();
          Team team = access.entering(actor, competition.id(), now);
          CompetitionSettings settings = context.competition(competition.id()).settings();
          int most = settings.quotas().challengesPerDay();
          if (most == 0) {
            throw new Refusal.Forbidden("This competition has no challenges.");
          }
          if (settings.visibleStaff().stream().noneMatch(bot -> bot.name().equals(opponent))) {
            throw new Refusal.Invalid("opponent", "Choose one of the competition's staff bots.");
          }
          if (team.activeNumber() == 0) {
            throw new Refusal.Invalid("", "Upload a bot that passes its check first.");
          }
          new Quota(most, DAY)
              .require(
                  context.challenges.times(team.id(), now.minus(DAY)),
                  now,
                  "A team may make " + Words.count(most, "challenge") + " in 24 hours.");
          return context.challenges.insert(team, opponent, now);
        });
  }

  /** Returns how many more the team may ask for now. */
  public int left(Actor actor, long teamId) {
    Team team = access.inside(actor, teamId).team();
    int most = context.competition(team.competitionId()).settings().quotas().challengesPerDay();
    return Math.max(0, most - context.challenges.times(teamId, context.now().minus(DAY)).size());
  }

  /** Returns the newest first. */
  public List<Challenge> of(Actor actor, long teamId) {
    access.inside(actor, teamId);
    return context.challenges.of(teamId);
  }

  public Challenge get(Actor actor, long challengeId) {
    access.requireSignedIn(actor);
    return context
        .challenges
        .find(challengeId)
        .filter(challenge -> access.maySeeInside(actor, challenge.team()))
        .orElseThrow(() -> new Refusal.NotFound("Your team has no such challenge."));
  }
}
