package kingmaker.arena.store;

import java.util.List;

/** Who assists in which competition. */
public final class AssistantTable {
  private final Sql sql;

  public AssistantTable(Database database) {
    sql = new Sql(database);
  }

  public boolean has(long competitionId, long accountId) {
    String query = "SELECT account_id FROM assistant WHERE competition_id = ?";
    return sql.listCached(query, row -> row.getLong(1), competitionId).contains(accountId);
  }

  public List<Account> in(long competitionId) {
    return sql.list(
        "SELECT a.* FROM account a JOIN assistant s ON s.account_id = a.id"
            + " WHERE s.competition_id = ? ORDER BY a.name, a.id",
        AccountTable::account,
        competitionId);
  }

  /** Returns false if the account is an assistant there already. */
  public boolean add(long competitionId, long accountId) {
    return sql.update(
            "INSERT INTO assistant (competition_id, account_id) VALUES (?, ?) ON CONFLICT DO"
                + " NOTHING",
            competitionId,
            accountId)
        > 0;
  }

  public boolean remove(long competitionId, long accountId) {
    return sql.update(
            "DELETE FROM assistant WHERE competition_id = ? AND account_id = ?",
            competitionId,
            accountId)
        > 0;
  }
}
