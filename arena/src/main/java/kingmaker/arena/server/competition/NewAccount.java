package kingmaker.arena.server.competition;

/** What a person types to make an account. A blank name means the username. */
public record NewAccount(String username, String name, String password) {
  @Override
  public String toString() {
    return username;
  }
}
