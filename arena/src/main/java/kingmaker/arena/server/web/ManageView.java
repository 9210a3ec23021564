package kingmaker.arena.server.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.FinalEstimate;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.FinalStandings;
import kingmaker.arena.server.ladder.RecentWarnings;
import kingmaker.arena.store.Version;
import org.apache.commons.io.FileUtils;

/**
 * What Manage shows about uploads, grading, the final and the server.
 *
 * @param warnings the server's own, for organisers only: they may name other competitions
 * @param latest each team's newest upload, by the team's id
 * @param marks of the teams that are due to be graded, by the team's id
 * @param staffUploads the uploads of the organiser's own staff bots by name, the newest first
 */
public record ManageView(
    List<Attention.Item> attention,
    List<RecentWarnings.Warning> warnings,
    String freeDisk,
    Map<Long, Version> latest,
    Map<Long, Mark> marks,
    Map<String, List<Version>> staffUploads,
    FinalEstimate estimate,
    Optional<FinalStandings> finalTable) {
  static ManageView of(
      RequestContext request, BackgroundServices background, List<Teams.Details> teams) {
    CompetitionServices services = request.services();
    Competition competition = request.competition();
    Map<Long, Version> latest = services.versions().latest(request.actor(), competition);
    return new ManageView(
        Attention.of(request, background, latest, teams),
        request.actor().isOrganiser() ? background.warnings().list() : List.of(),
        FileUtils.byteCountToDisplaySize(Attention.freeBytes(background)),
        latest,
        services.grades().due(request.actor(), competition),
        services.staffUploads().all(request.actor(), competition),
        FinalPages.estimate(request, background, competition.settings()),
        background.finalTable(competition));
  }
}
