package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Accounts, and the hashes of their secrets. */
public final class AccountTable {
  /** What a secret grants access to. */
  public enum Kind {
    SESSION,
    TOKEN,
    SETUP,
    RESET,
    /** Makes an assistant or an organiser. Its account is the organiser who made the link. */
    STAFF
  }

  /** A stored secret's details. {@code accountId} is 0 for the link that sets the site up. */
  public record Credential(long id, long accountId, String label, Instant created) {}

  private final Sql sql;

  public AccountTable(Database database) {
    sql = new Sql(database);
  }

  public Account insert(String username, String name, boolean organiser, String passwordHash) {
    String insert =
        "INSERT INTO account (username, name, organiser, password_hash) VALUES (?, ?, ?, ?)";
    return new Account(
        sql.insert(insert, username, name, organiser, passwordHash),
        username,
        name,
        organiser,
        false);
  }

  public Optional<Account> find(long id) {
    return sql.firstCached(
        "SELECT * FROM account WHERE id = ? AND status <> 'DELETED'", AccountTable::account, id);
  }

  public Optional<Account> named(String username) {
    return sql.first(
        "SELECT * FROM account WHERE username = ? AND status <> 'DELETED'",
        AccountTable::account,
        username);
  }

  public List<Account> all() {
    return sql.list(
        "SELECT * FROM account WHERE status <> 'DELETED' ORDER BY username", AccountTable::account);
  }

  public boolean hasOrganiser() {
    return sql.number("SELECT count(*) FROM account WHERE organiser = 1") > 0;
  }

  public String passwordHash(long id) {
    return sql.first("SELECT password_hash FROM account WHERE id = ?", row -> row.getString(1), id)
        .orElseThrow();
  }

  public void setPasswordHash(long id, String hash) {
    sql.update("UPDATE account SET password_hash = ? WHERE id = ?", hash, id);
  }

  public void setOrganiser(long id, boolean organiser) {
    sql.update("UPDATE account SET organiser = ? WHERE id = ?", organiser, id);
  }

  public void setStatus(long id, Lifecycle status) {
    sql.update("UPDATE account SET status = ? WHERE id = ?", status.name(), id);
  }

  /** Also drops the credentials that have expired. */
  public void addCredential(
      String hash,
      Kind kind,
      @Nullable Long accountId,
      String label,
      Instant now,
      @Nullable Instant expires) {
    sql.update("DELETE FROM credential WHERE expires_at <= ?", now);
    sql.update(
        "INSERT INTO credential (hash, kind, account_id, label, created_at, expires_at)"
            + " VALUES (?, ?, ?, ?, ?, ?)",
        hash,
        kind.name(),
        accountId,
        label,
        now,
        expires);
  }

  /** Returns a credential that has not expired. */
  public Optional<Credential> credential(String hash, Kind kind, Instant now) {
    record Stored(Credential credential, Instant expires) {}
    // The time is compared here: as a value in the query, it would make each cache key different.
    return sql.firstCached(
            "SELECT * FROM credential WHERE hash = ? AND kind = ?",
            row -> new Stored(credential(row), Sql.time(row, "expires_at").orElse(Instant.MAX)),
            hash,
            kind.name())
        .filter(stored -> stored.expires().isAfter(now))
        .map(Stored::credential);
  }

  /** Returns the account of a credential that has not expired. */
  public Optional<Account> owner(String hash, Kind kind, Instant now) {
    return credential(hash, kind, now).flatMap(valid -> find(valid.accountId()));
  }

  public List<Credential> credentials(long accountId, Kind kind) {
    return sql.list(
        "SELECT * FROM credential WHERE account_id = ? AND kind = ? ORDER BY id",
        AccountTable::credential,
        accountId,
        kind.name());
  }

  public void removeCredential(long id) {
    sql.update("DELETE FROM credential WHERE id = ?", id);
  }

  public void removeCredentials(long accountId, Kind kind) {
    sql.update("DELETE FROM credential WHERE account_id = ? AND kind = ?", accountId, kind.name());
  }

  /** Returns the number of links that were removed. */
  public int removeStaffLinks() {
    return sql.update("DELETE FROM credential WHERE kind = ?", Kind.STAFF.name());
  }

  public void removeSetupLinks() {
    sql.update("DELETE FROM credential WHERE kind = ?", Kind.SETUP.name());
  }

  static Account account(ResultSet row) throws SQLException {
    return new Account(
        row.getLong("id"),
        row.getString("username"),
        row.getString("name"),
        row.getInt("organiser") == 1,
        Lifecycle.valueOf(row.getString("status")) == Lifecycle.ARCHIVED);
  }

  private static Credential credential(ResultSet row) throws SQLException {
    return new Credential(
        row.getLong("id"),
        row.getLong("account_id"),
        row.getString("label"),
        Instant.ofEpochMilli(row.getLong("created_at")));
  }
}
