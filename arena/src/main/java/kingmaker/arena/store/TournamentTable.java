package kingmaker.arena.store;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.RecordReader;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Printable;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The tournaments of a database: their settings and their bots. */
public final class TournamentTable {
  private static final String CURRENT =
      """
      SELECT t.name, e.* FROM tournament t JOIN edition e ON e.tournament_id = t.id
      WHERE e.id = (SELECT max(id) FROM edition WHERE tournament_id = t.id)
      """;

  private final Database database;

  TournamentTable(Database database) {
    this.database = database;
  }

  /** Returns the names of all tournaments, the most recently run first. */
  public List<String> names() {
    return database.read(
        sql ->
            sql.select("SELECT name FROM (" + CURRENT + " ORDER BY t.last_run DESC) AS begun")
                .mapTo(String.class)
                .list());
  }

  public Optional<Edition> find(String name) {
    return database.read(
        sql ->
            sql.select(CURRENT + " AND t.name = ?", name)
                .map(
                    (row, context) ->
                        new Edition(
                            row.getLong("tournament_id"),
                            row.getLong("id"),
                            name,
                            RecordReader.conditions(row.getString("conditions")),
                            row.getString("terms"),
                            row.getString("plan"),
                            roster(row.getLong("tournament_id")),
                            new Edition.Numbering(
                                row.getString("layout"),
                                row.getLong("game_offset"),
                                row.getLong("block_offset"))))
                .findOne());
  }

  /** Returns the tournament with this name, or without one the tournament that was run last. */
  public Edition get(Optional<String> name) {
    List<String> names = names();
    if (names.isEmpty()) {
      throw new BadInputException(database.name() + " holds no tournament yet: run one first");
    }
    return find(name.orElse(names.get(0)))
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s has no tournament \"%s\". It has: %s"
                        .formatted(
                            database.name(),
                            name.orElse(""),
                            Printable.excerpt(String.join(", ", names), 400))));
  }

  /** Claims the right to change and play the tournament with this name, which may be new. */
  public Database.Lock claim(String name) {
    long id =
        database.write(
            sql -> {
              sql.execute(
                  "INSERT INTO tournament (name, last_run) VALUES (?, 0) ON CONFLICT DO NOTHING",
                  name);
              return sql.select("SELECT id FROM tournament WHERE name = ?", name)
                  .mapTo(long.class)
                  .one();
            });
    return database
        .tryLock(id)
        .orElseThrow(
            () ->
                new FailedException(
                    ("another run is already playing \"%s\" in %s. Wait for it, or watch it with"
                            + " 'kingmaker standings'")
                        .formatted(name, database.name())));
  }

  /** Gives a claimed tournament a new edition. All its games so far are kept as superseded. */
  public Edition begin(String name, GameConditions conditions, String fixedSettings) {
    return database.write(
        sql -> {
          String id = "(SELECT id FROM tournament WHERE name = ?)";
          setAside(name);
          sql.execute(
              "INSERT INTO edition (tournament_id, conditions, terms, plan, layout, game_offset,"
                  + " block_offset) VALUES ("
                  + id
                  + ", ?, ?, '{}', '', 0, 0)",
              name,
              RecordWriter.conditions(conditions),
              fixedSettings);
          return find(name).orElseThrow();
        });
  }

  /** Keeps all of a tournament's games, but no longer counts them. */
  public void setAside(String name) {
    database.write(
        sql ->
            sql.execute(
                "UPDATE game SET superseded = 1 WHERE superseded = 0"
                    + " AND tournament_id = (SELECT id FROM tournament WHERE name = ?)",
                name));
  }

  /** Returns the name of every bot that was ever entered. */
  public List<String> everEntered(String name) {
    return database.read(
        sql ->
            sql.select(
                    "SELECT DISTINCT name FROM entrant"
                        + " WHERE tournament_id = (SELECT id FROM tournament WHERE name = ?)",
                    name)
                .mapTo(String.class)
                .list());
  }

  /** Sets the plan and the bots, and makes this the latest tournament. */
  public Edition update(Edition edition, String plan, List<Player> roster) {
    return database.write(
        sql -> {
          long tournament = edition.tournamentId();
          sql.execute("UPDATE edition SET plan = ? WHERE id = ?", plan, edition.id());
          sql.execute(
              "UPDATE tournament SET last_run = (SELECT max(last_run) + 1 FROM tournament)"
                  + " WHERE id = ?",
              tournament);
          sql.execute("UPDATE entrant SET place = NULL WHERE tournament_id = ?", tournament);
          PreparedBatch entrants =
              sql.prepareBatch(
                  "INSERT INTO entrant (tournament_id, name, fingerprint, place)"
                      + " VALUES (?, ?, ?, ?) ON CONFLICT (tournament_id, name, fingerprint)"
                      + " DO UPDATE SET place = excluded.place");
          for (int place = 0; place < roster.size(); place++) {
            entrants.add(
                tournament, roster.get(place).name(), roster.get(place).fingerprint(), place);
          }
          entrants.execute();
          return find(edition.name()).orElseThrow();
        });
  }

  /** Has an edition's games count as played with the game's present content. */
  public void setGameDigest(Edition edition, GameConditions present) {
    GameConditions stored = edition.conditions();
    if (stored.game().equals(present.game()) && !stored.gameDigest().equals(present.gameDigest())) {
      database.write(
          sql ->
              sql.execute(
                  "UPDATE edition SET conditions = ? WHERE id = ?",
                  RecordWriter.conditions(stored.withGameDigest(present.gameDigest())),
                  edition.id()));
    }
  }

  public void renumber(Edition edition, Edition.Numbering numbering) {
    database.write(
        sql ->
            sql.execute(
                "UPDATE edition SET layout = ?, game_offset = ?, block_offset = ? WHERE id = ?",
                numbering.layout(),
                numbering.gameOffset(),
                numbering.blockOffset(),
                edition.id()));
  }

  private List<Player> roster(long tournament) {
    return database.read(
        sql ->
            sql.select(
                    "SELECT name, fingerprint FROM entrant"
                        + " WHERE tournament_id = ? AND place IS NOT NULL ORDER BY place",
                    tournament)
                .map((row, context) -> new Player(row.getString(1), row.getString(2)))
                .list());
  }
}
