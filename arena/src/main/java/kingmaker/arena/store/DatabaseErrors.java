package kingmaker.arena.store;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Credentials;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Translates the database libraries' exceptions into errors that a user can act on. */
final class DatabaseErrors {
  private static final int PRIMARY_CODE = 0xFF;

  private static final String RESUME =
      " What was stored is safe. Make room; if the command has ended, run it again (without"
          + " --restart or --replay-bot) to go on";

  /**
   * The SQLSTATE codes that are worth a retry: a lost or terminated connection, too many
   * connections, or a deadlock.
   */
  private static final String RETRYABLE_STATES = "|08...|57P0[1235]|25P03|53300|40P01";

  private DatabaseErrors() {}

  static RuntimeException explain(String location, Exception failure) {
    if (failure instanceof BadInputException || failure instanceof FailedException) {
      return (RuntimeException) failure;
    }
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException sql) {
        return PostgresUrl.isOne(location)
            ? ofServer(location, sql, failure)
            : ofFile(location, sql, failure);
      }
    }
    return failure instanceof RuntimeException other
        ? other
        : new FailedException(location + ": " + failure.getMessage(), failure);
  }

  /** Returns whether SQLite failed in one of the ways in which it does on a full disk. */
  static boolean mayLackRoom(Exception failure) {
    SQLiteException sql = ExceptionUtils.throwableOfType(failure, SQLiteException.class);
    return sql != null
        && switch (primaryCode(sql)) {
          case SQLITE_FULL, SQLITE_IOERR, SQLITE_CANTOPEN -> true;
          default -> false;
        };
  }

  private static SQLiteErrorCode primaryCode(SQLException sql) {
    return SQLiteErrorCode.getErrorCode(sql.getErrorCode() & PRIMARY_CODE);
  }

  private static RuntimeException ofServer(String location, SQLException sql, Exception failure) {
    // A batch's own message quotes its statement, with the values.
    SQLException first = Objects.requireNonNullElse(sql.getNextException(), sql);
    String state = Objects.requireNonNullElse(first.getSQLState(), "");
    String said =
        String.valueOf(first.getMessage())
            .lines()
            .findFirst()
            .orElse("")
            .replaceFirst("^(FATAL|ERROR): ", "")
            .replaceFirst("\\.$", "");
    if (state.startsWith("28") || said.contains("no password was provided")) {
      return new BadInputException(
          "%s turns this user away: %s. Give the user in the URL, and the password in %s"
              .formatted(location, said, Credentials.VARIABLES.get(0)),
          failure);
    }
    // The pool's own exceptions, for a missing or dropped connection, have no SQLSTATE.
    if (sql instanceof SQLTransientConnectionException || state.matches(RETRYABLE_STATES)) {
      return new UnreachableException("cannot reach " + location + ": " + said, failure);
    }
    return switch (state) {
      case "3D000" ->
          new BadInputException(location + ": " + said + ". Make it with createdb", failure);
      case "42501" ->
          new BadInputException(
              location + ": " + said + ". The user should own the database", failure);
      case "53100" ->
          new FailedException("the disk that holds " + location + " is full." + RESUME, failure);
      default -> new FailedException(location + ": " + said, failure);
    };
  }

  private static RuntimeException ofFile(String location, SQLException sql, Exception failure) {
    return switch (primaryCode(sql)) {
      case SQLITE_FULL ->
          new FailedException("the disk that holds " + location + " is full." + RESUME, failure);
      case SQLITE_IOERR ->
          new FailedException(
              "cannot write to " + location + ": the disk is full or failing." + RESUME, failure);
      case SQLITE_CORRUPT, SQLITE_NOTADB ->
          new BadInputException(
              location + " is damaged. Restore a copy, or name another with --db", failure);
      case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM ->
          new FailedException(
              "cannot write to " + location + ": check the permissions and room in its folder",
              failure);
      case SQLITE_BUSY, SQLITE_LOCKED ->
          new FailedException(
              "another program has kept " + location + " locked: close it and try again", failure);
      default -> new FailedException(location + ": " + sql.getMessage(), failure);
    };
  }
}
