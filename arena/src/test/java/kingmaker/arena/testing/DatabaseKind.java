package kingmaker.arena.testing;

import java.nio.file.Path;

/** The kinds of database, for tests that run on each. */
public enum DatabaseKind {
  SQLITE,
  POSTGRESQL;

  /** Returns the location of a new database. As a file, it has this name. */
  public String create(Path file) {
    return this == SQLITE ? file.toString() : TestPostgres.shared().migrated();
  }
}
