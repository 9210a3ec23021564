package kingmaker.arena.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Archives of the files that workers need, each under the hash of its content. */
public final class FileBundleTable {
  /** Gives a row for each MiB. The subquery makes PostgreSQL decompress the value only once. */
  private static final String PARTS =
      """
      SELECT substring(whole FROM start FOR 1048576)
      FROM (SELECT content || CAST('' AS BYTEA) AS whole FROM parcel WHERE hash = ? OFFSET 0) AS found,
        generate_series(1, length(whole), 1048576) AS start
      """;

  private final Sql sql;

  public FileBundleTable(Database database) {
    sql = new Sql(database);
  }

  /** Sends the file's whole content, but only if the database lacks it. */
  public void put(String hash, SeekableByteChannel content) {
    if (sql.update("UPDATE parcel SET used_at = now() WHERE hash = ?", hash) > 0) {
      return;
    }
    sql.database()
        .write(
            open -> {
              try (PreparedStatement insert =
                  open.getConnection()
                      .prepareStatement(
                          "INSERT INTO parcel (hash, content) VALUES (?, ?) ON CONFLICT DO"
                              + " NOTHING")) {
                insert.setString(1, hash);
                InputStream in =
                    CloseShieldInputStream.wrap(Channels.newInputStream(content.position(0)));
                insert.setBinaryStream(2, in, content.size());
                return insert.executeUpdate();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  /**
   * Writes an archive to a file, a part at a time. The file is empty if there is no such archive.
   *
   * @throws UncheckedIOException if the file cannot be written
   */
  public void download(String hash, Path file) {
    sql.database().stream(
        open -> {
          try (OutputStream out = Files.newOutputStream(file);
              PreparedStatement select = open.getConnection().prepareStatement(PARTS)) {
            select.setString(1, hash);
            select.setFetchSize(4);
            try (ResultSet parts = select.executeQuery()) {
              while (parts.next()) {
                out.write(parts.getBytes(1));
              }
            }
            return true;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /**
   * Deletes the archives that no coordinator has used recently: those last sent a week before any
   * coordinator of the last week began.
   */
  public void prune() {
    sql.update(
        "DELETE FROM parcel WHERE used_at"
            + " < (SELECT coalesce(min(opened_at), now()) FROM handout"
            + " WHERE seen_at > now() - interval '7 days') - interval '7 days'");
  }
}
