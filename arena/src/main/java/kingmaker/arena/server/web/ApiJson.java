package kingmaker.arena.server.web;

import static kingmaker.arena.tournament.standings.Figures.brief;

import com.google.gson.annotations.SerializedName;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Version;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;

/** The API's response bodies. Users' programs depend on the names of these components. */
final class ApiJson {
  private ApiJson() {}

  record CompetitionInfo(
      String id,
      String title,
      String description,
      @SerializedName("public") boolean isPublic,
      String game,
      String variant,
      int players,
      Map<String, Object> options,
      String deadline,
      String zone,
      String phase,
      boolean paused,
      int uploadBytes) {
    static CompetitionInfo of(Competition competition) {
      CompetitionSettings settings = competition.settings();
      Rules rules = settings.rules();
      return new CompetitionInfo(
          competition.slug(),
          settings.title(),
          settings.description(),
          settings.isPublic(),
          rules.game().id(),
          rules.variant(),
          rules.players(),
          GameOptions.of(rules).all(),
          settings.deadline().instant().toString(),
          settings.deadline().zone().getId(),
          competition.phase().toString(),
          competition.paused(),
          settings.quotas().uploadBytes());
    }
  }

  record Ladder(String competition, int games, List<LadderRow> standings) {}

  record LadderRow(
      int rank,
      String name,
      boolean staff,
      @Nullable BigDecimal elo,
      @Nullable BigDecimal eloLow,
      @Nullable BigDecimal eloHigh,
      int games,
      int wins,
      int draws,
      int losses,
      int forfeits) {
    static LadderRow of(Leaderboard.Row row) {
      boolean rated = row.games() > 0;
      return new LadderRow(
          row.rank(),
          row.name(),
          row.staff(),
          rated ? brief(row.elo(), 1) : null,
          rated ? brief(row.eloLow(), 1) : null,
          rated ? brief(row.eloHigh(), 1) : null,
          row.games(),
          row.wins(),
          row.draws(),
          row.losses(),
          row.forfeits());
    }
  }

  record History(String name, List<HistoryPoint> history) {}

  record HistoryPoint(int games, BigDecimal elo, BigDecimal eloLow, BigDecimal eloHigh) {
    static HistoryPoint of(Leaderboard.Point at) {
      return new HistoryPoint(
          at.games(), brief(at.elo(), 1), brief(at.eloLow(), 1), brief(at.eloHigh(), 1));
    }
  }

  record GameList(List<GameRow> games, @Nullable Long before) {}

  record GameRow(
      long id,
      int round,
      List<String> players,
      List<Integer> ranks,
      String reason,
      int plies,
      boolean superseded,
      List<Integer> versions,
      List<Integer> forfeited) {
    static GameRow of(GameSummary game) {
      return new GameRow(
          game.id(),
          game.round(),
          game.names(),
          game.ranks(),
          game.reason(),
          game.plies(),
          game.superseded(),
          game.versions(),
          game.forfeited());
    }
  }

  record SubmissionInfo(
      long id,
      String competition,
      String team,
      int version,
      String filename,
      String received,
      String status,
      boolean active,
      String buildOutput,
      String verdict) {
    static SubmissionInfo of(Version version, String competition) {
      return new SubmissionInfo(
          version.id(),
          competition,
          version.team().name(),
          version.number(),
          version.fileName(),
          version.received().toString(),
          version.state().toString(),
          version.active(),
          version.findings().buildOutput(),
          version.findings().verdict());
    }
  }
}
