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
  /** The members of the team in the path, and the staff. */
  TEAM_AND_STAFF,
  /** The members of the team in the path. */
  TEAM,
  /** The organisers, and the assistants of the competition in the path. */
  STAFF,
  ORGANISER;

  /** Throws a {@link Refusal} unless the visitor is in this audience. */
  void admit(RequestContext request) {
    Access access = request.services().access();
    switch (this) {
      case ANYONE -> {}
      case SIGNED_IN -> access.requireSignedIn(request.actor());
      case VIEWERS -> request.competition();
      case SIGNED_IN_VIEWERS -> {
        access.requireSignedIn(request.actor());
        request.competition();
      }
      case TEAM_AND_STAFF -> request.team();
      case TEAM -> {
        if (!access.isMember(request.actor(), request.team().team())) {
          throw new Refusal.Forbidden("Only the team's members may do that.");
        }
      }
      case STAFF -> access.requireStaff(request.actor(), request.path("competition"));
      case ORGANISER -> access.requireOrganiser(request.actor());
    }
  }
}
