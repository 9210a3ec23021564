package kingmaker.arena.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.rating.Results;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Trait;

/** Inserts games. This is the store's hot path, so it binds plain JDBC statements. */
final class GameWriter {
  private static final String INSERT_GAME =
      """
      INSERT INTO game (tournament_id, id, edition_id, round, block, seating, ranks, soundness,
        forfeited, copy_key, reason, seeds, opening_plies, forfeits, moves, micros, info, worker,
        params, scores, limits, start)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      """;
  private static final String INSERT_LOG =
      "INSERT INTO game_log (tournament_id, game_id, seat, log) VALUES (?, ?, ?, ?)";

  private final Database database;
  private final Edition edition;
  private final Entrants entrants;

  GameWriter(Database database, Edition edition, Entrants entrants) {
    this.database = database;
    this.edition = edition;
    this.entrants = entrants;
  }

  List<GameResult> insert(Connection connection, List<PlayedGame> games) throws SQLException {
    List<GameResult> results = new ArrayList<>(games.size());
    try (PreparedStatement rows = connection.prepareStatement(INSERT_GAME);
        PreparedStatement logs = connection.prepareStatement(INSERT_LOG)) {
      for (PlayedGame game : games) {
        results.add(bind(rows, game.record()));
        for (int seat = 0; seat < game.logs().size(); seat++) {
          if (!game.logs().get(seat).isEmpty()) {
            logs.setLong(1, edition.tournamentId());
            logs.setLong(2, game.record().fixture().id());
            logs.setInt(3, seat);
            logs.setString(4, database.storable(game.logs().get(seat)));
            logs.addBatch();
          }
        }
      }
      rows.executeBatch();
      logs.executeBatch();
    }
    return results;
  }

  GameResult resultOf(GameRecord game) {
    Fixture fixture = game.fixture();
    return new GameResult(
        fixture.id(),
        fixture.block(),
        fixture.round(),
        Objects.requireNonNull(entrants.places(entrants.ids(fixture.players()))),
        ListColumns.unboxed(game.outcome().ranks()),
        game.soundness(),
        game.forfeitedSeats(),
        copyKey(game),
        game.outcome().scores());
  }

  private GameResult bind(PreparedStatement row, GameRecord game) throws SQLException {
    Fixture fixture = game.fixture();
    GameResult result = resultOf(game);
    row.setLong(1, edition.tournamentId());
    row.setLong(2, fixture.id());
    row.setLong(3, edition.id());
    row.setInt(4, fixture.round());
    row.setLong(5, fixture.block());
    row.setString(6, ListColumns.numbers(entrants.ids(fixture.players())));
    row.setString(7, ListColumns.numbers(result.ranks()));
    row.setInt(8, GameTable.SOUNDNESS.indexOf(result.soundness()));
    row.setInt(9, result.forfeited());
    row.setLong(10, result.copyKey());
    row.setString(11, game.outcome().reason());
    row.setString(12, ListColumns.numbers(ListColumns.unboxed(fixture.seeds())));
    row.setInt(13, game.openingPlies());
    row.setString(14, game.forfeits().isEmpty() ? null : RecordWriter.forfeits(game.forfeits()));
    row.setString(15, ListColumns.moves(game.plies()));
    row.setString(16, ListColumns.micros(game.plies()));
    row.setString(17, ListColumns.info(game.plies()));
    row.setString(18, game.worker());
    row.setString(19, fixture.params().isEmpty() ? null : Json.write(fixture.params()));
    row.setString(20, ListColumns.scores(game.outcome().scores()));
    row.setString(21, fixture.limits().isEmpty() ? null : RecordWriter.limits(fixture));
    String start = game.conditions().start();
    row.setString(22, start.equals(edition.conditions().start()) ? null : start);
    row.addBatch();
    return result;
  }

  /** A game of chance is never a copy: if its moves repeat another's, that is new evidence. */
  private static long copyKey(GameRecord game) {
    boolean forfeit = game.outcome().reason().equals(Outcome.FORFEIT);
    int plies = game.plies().size();
    return plies == 0
            || game.conditions().traits().has(Trait.CHANCE)
            || Results.endedBeforePlay(
                forfeit, plies, game.openingPlies(), game.conditions().players())
        ? 0
        : Results.copyKey(game.conditions().start(), game.moves());
  }
}
