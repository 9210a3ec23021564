package kingmaker.arena.server.web;

import kingmaker.arena.server.competition.Access;
import kingmaker.arena.server.competition.Refusal;

/** Who may use a route. It is checked before the request's body is read. */
enum Audience {
  ANYONE,
  SIGNED_IN,
  /** Those who may see the competition in the path. */
  VIEWERS,
  /** Those of its viewers who have logged in. */
  SIGNED_IN_VIEWERS,
  /** The members of the team in the path, and the organiser. */
  TEAM_AND_ORGANISER,
  /** The members of the team in the path. */
  TEAM,
  ORGANISER;

  /** Throws a {@link Refusal} unless the visitor belongs. */
  void admit(Visit visit) {
    Access access = visit.contest().access();
    switch (this) {
      case ANYONE -> {}
      case SIGNED_IN -> access.requireSignedIn(visit.actor());
      case VIEWERS -> visit.competition();
      case SIGNED_IN_VIEWERS -> {
        access.requireSignedIn(visit.actor());
        visit.competition();
      }
      case TEAM_AND_ORGANISER -> visit.team();
      case TEAM -> {
        if (!access.isMember(visit.actor(), visit.team().team())) {
          throw new Refusal.Forbidden("Only the team's members may do that.");
        }
      }
      case ORGANISER -> access.requireOrganiser(visit.actor());
    }
  }
}
