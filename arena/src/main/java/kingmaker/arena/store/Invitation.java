package kingmaker.arena.store;

/**
 * A person on a competition's roster. A field that the roster does not give is empty.
 *
 * @param teamId the team that the roster puts them in, or 0
 * @param accountId the account that used the invitation, or 0
 */
public record Invitation(
    long id,
    long competitionId,
    String name,
    String studentId,
    String email,
    long teamId,
    String teamName,
    long accountId) {
  public boolean accepted() {
    return accountId != 0;
  }
}
