package kingmaker.arena.store;

/**
 * A team's public details, for anyone who may see the competition.
 *
 * @param name also its bot's name in games, so it never changes
 * @param activeNumber the number of the version that plays, or 0 if none has passed
 * @param staff whether it only holds the uploads of one of the organiser's own staff bots
 * @param withdrawn whether it is disqualified only because its last member has left
 */
public record Team(
    long id,
    long competitionId,
    String name,
    boolean disqualified,
    int activeNumber,
    boolean staff,
    boolean withdrawn) {
  /** Returns the word for a team that is disqualified. */
  public String whyOut() {
    return withdrawn ? "withdrawn" : "disqualified";
  }
}
