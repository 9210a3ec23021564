package kingmaker.arena.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.RecordReader;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Games;

/** The games that uploads played in their checks. */
public final class CheckGameTable {
  /** One game, and the upload's seat in it. */
  public record Stored(PlayedGame game, int seat) {}

  /** A line in the list of a version's games, which count from 1. */
  public record Listed(long versionId, int number, boolean forfeited) {}

  private final Database database;
  private final Sql sql;

  public CheckGameTable(Database database) {
    this.database = database;
    sql = new Sql(database);
  }

  /** Stores a check's games in place of those of any earlier check of this version. */
  public void replace(long versionId, List<Stored> games) {
    database.atomically(
        () -> {
          sql.update("DELETE FROM check_game WHERE version_id = ?", versionId);
          for (int at = 0; at < games.size(); at++) {
            insert(versionId, at + 1, games.get(at));
          }
        });
  }

  public Optional<Stored> find(long versionId, long number, Games games) {
    return sql.first(
        "SELECT seat, record, log FROM check_game WHERE version_id = ? AND number = ?",
        row -> {
          GameRecord record = RecordReader.game(Json.parse(row.getString("record")), games);
          List<String> logs =
              new ArrayList<>(Collections.nCopies(record.conditions().players(), ""));
          logs.set(row.getInt("seat"), row.getString("log"));
          return new Stored(new PlayedGame(record, logs), row.getInt("seat"));
        },
        versionId,
        number);
  }

  /** Returns the games of all of a team's versions, each version's in order. */
  public List<Listed> of(long teamId) {
    return sql.list(
        "SELECT g.version_id, g.number, g.forfeited FROM check_game g"
            + " JOIN version v ON v.id = g.version_id WHERE v.team_id = ? ORDER BY g.number",
        row -> new Listed(row.getLong(1), row.getInt(2), row.getInt(3) == 1),
        teamId);
  }

  private void insert(long versionId, int number, Stored stored) {
    GameRecord record = stored.game().record();
    sql.update(
        "INSERT INTO check_game (version_id, number, seat, forfeited, record, log) VALUES (?, ?, ?,"
            + " ?, ?, ?)",
        versionId,
        number,
        stored.seat(),
        record.forfeits().isEmpty() ? 0 : 1,
        database.storable(RecordWriter.game(record, RecordWriter.Standing.COUNTS)),
        database.storable(stored.game().logs().get(stored.seat())));
  }
}
