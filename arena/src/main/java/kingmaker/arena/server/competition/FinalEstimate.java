package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.store.CompetitionProgress;
import kingmaker.arena.store.GradeRelease;
import kingmaker.arena.store.Lifecycle;
import kingmaker.arena.tournament.run.DurationEstimate;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.text.Words;

/**
 * The size of a final, and its time if the bots use all of theirs.
 *
 * @param games the most there can be, in a format that follows results
 */
public record FinalEstimate(int teams, long games, double seconds) {
  /** The class that is assumed while fewer than two teams have joined. */
  private static final int ASSUMED_TEAMS = 10;

  /** {@code concurrency} is the number of games that are played at once. */
  public static FinalEstimate of(CompetitionSettings settings, int teamsSoFar, int concurrency) {
    int teams = teamsSoFar < 2 ? ASSUMED_TEAMS : teamsSoFar;
    Competition planned =
        new Competition(
            0,
            "",
            settings,
            Lifecycle.ACTIVE,
            false,
            Phase.OPEN,
            new CompetitionProgress(0, false, false, GradeRelease.HIDDEN, 0, 0));
    List<String> uploaded =
        settings.staff().stream()
            .filter(CompetitionSettings.StaffBot::isUploaded)
            .map(CompetitionSettings.StaffBot::name)
            .toList();
    return CompetitionSetup.of(planned, settings.fixedSettings(), Optional.empty())
        .withUploadedStaff(uploaded.stream().map(FinalEstimate::placeholder).toList())
        // No real name has a line break.
        .finalTournament(
            IntStream.range(0, teams).mapToObj(team -> placeholder("\n" + team)).toList())
        .map(
            tournament ->
                new FinalEstimate(
                    teams,
                    tournament.games(),
                    DurationEstimate.of(tournament, tournament.games(), concurrency)
                        .likelySeconds()))
        .orElse(new FinalEstimate(teams, 0, 0));
  }

  @Override
  public String toString() {
    return "With %s, the final has up to %s. That takes about %s if the bots use all their time."
        .formatted(Words.count(teams, "team"), Words.count(games, "game"), Words.duration(seconds));
  }

  private static Entry placeholder(String name) {
    return new Entry(name, BotSource.sample("random", OptionalLong.empty()), false);
  }
}
