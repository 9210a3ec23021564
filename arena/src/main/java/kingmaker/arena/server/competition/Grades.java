package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kingmaker.arena.report.grading.GradeSheet;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.report.grading.StaffScore;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Threshold;

/**
 * Computes marks from the grading games only, so that no team's mark depends on another team's bot.
 */
public final class Grades {
  /**
   * One threshold, as a team may see it.
   *
   * @param opponent the staff bot's name, unless that is hidden
   */
  public record Line(
      String opponent, BigDecimal percent, BigDecimal points, Optional<StaffScore> score) {
    public boolean reached() {
      return score.filter(got -> got.reaches(percent)).isPresent();
    }
  }

  /** A team's mark, which names no other team and no hidden bot. */
  public record Grade(
      Mark.Status status, BigDecimal points, BigDecimal maxPoints, List<Line> lines) {}

  private final ServiceContext context;
  private final Access access;

  Grades(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Returns a row for each member of each team, then for each other person on the roster. */
  public GradeSheet sheet(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    Competition current = context.competition(competition.id());
    Map<String, Mark> played = played(current);
    List<Invitation> roster = context.invitations.in(current.id());
    Map<Long, Invitation> byAccount = new HashMap<>();
    roster.stream()
        .filter(Invitation::accepted)
        .forEach(row -> byAccount.put(row.accountId(), row));
    Map<Long, Mark> byTeam = new HashMap<>();
    Set<Long> listed = new HashSet<>();
    List<Mark> rows = new ArrayList<>();
    for (TeamTable.Row team : context.teams.in(current.id())) {
      Mark mark = mark(current, team, played);
      byTeam.put(team.team().id(), mark);
      for (Account member : context.teams.members(team.team().id())) {
        listed.add(member.id());
        Invitation invited = byAccount.get(member.id());
        rows.add(
            invited == null
                ? row(
                    mark,
                    member.name(),
                    member.username(),
                    roster.isEmpty() ? List.of() : List.of("not on the roster"))
                : row(mark, invited.name(), idOf(invited), List.of()));
      }
    }
    Mark missing = unplayed(Optional.empty(), Mark.Status.MISSING);
    for (Invitation invited : roster) {
      if (!invited.accepted()) {
        Mark mark = byTeam.getOrDefault(invited.teamId(), missing);
        rows.add(row(mark, invited.name(), idOf(invited), List.of("has not used the invitation")));
      } else if (!listed.contains(invited.accountId())) {
        rows.add(row(missing, invited.name(), idOf(invited), List.of("is in no team")));
      }
    }
    return new GradeSheet(current.settings().classroom(List.of()), rows, Map.of());
  }

  /** Returns the {@link #sheet} as a file, with the byte-order mark that Excel needs. */
  public String csv(Actor actor, Competition competition) {
    StringBuilder text = new StringBuilder("\uFEFF");
    sheet(actor, competition).writeCsv(text);
    return text.toString();
  }

  /**
   * Returns empty if the competition has no thresholds. Before the final it lists the thresholds to
   * reach.
   */
  public Optional<Grade> of(Actor actor, long teamId) {
    TeamTable.Row team = access.inside(actor, teamId);
    Competition competition = context.competition(team.team().competitionId());
    List<Threshold> thresholds = competition.settings().thresholds();
    if (thresholds.isEmpty()) {
      return Optional.empty();
    }
    Mark mark = mark(competition, team, played(competition));
    Set<String> hidden = access.hiddenFrom(actor, competition);
    List<Line> lines = new ArrayList<>();
    for (Threshold threshold : thresholds) {
      lines.add(
          new Line(
              hidden.contains(threshold.against()) ? "a hidden opponent" : threshold.against(),
              threshold.percent(),
              threshold.points(),
              Optional.ofNullable(mark.scores().get(threshold.against()))
                  .filter(s -> s.games() > 0)));
    }
    BigDecimal most = lines.stream().map(Line::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    return Optional.of(new Grade(mark.status(), mark.points(thresholds), most, lines));
  }

  /** Returns the marks of the teams in the grading tournament, by name. */
  private Map<String, Mark> played(Competition competition) {
    Map<String, Mark> marks = new HashMap<>();
    context
        .database
        .tournaments()
        .find(competition.tournament(Stage.GRADING))
        .ifPresent(
            edition -> {
              List<HandIn> finalists =
                  context.versions.finalists(competition.id()).stream()
                      .map(v -> handIn(v, ""))
                      .toList();
              GradeSheet.of(context.database, edition, competition.settings().classroom(finalists))
                  .marks()
                  .forEach(mark -> marks.put(mark.student(), mark));
            });
    return marks;
  }

  private Mark mark(Competition competition, TeamTable.Row row, Map<String, Mark> played) {
    Team team = row.team();
    if (team.disqualified()) {
      HandIn barred = new HandIn(team.name(), "", "", row.disqualification().orElse(""), "");
      return unplayed(Optional.of(barred), Mark.Status.DISQUALIFIED);
    }
    Mark mark = played.get(team.name());
    if (mark != null) {
      return mark;
    }
    List<Version> versions = context.versions.of(team.id());
    if (versions.isEmpty()) {
      return unplayed(
          Optional.of(new HandIn(team.name(), "", "", "nothing was uploaded", "")),
          Mark.Status.MISSING);
    }
    Version entry = versions.stream().filter(Version::active).findAny().orElse(versions.get(0));
    if (entry.state() == Version.State.FAILED) {
      return unplayed(Optional.of(handIn(entry, "no upload passed its check")), Mark.Status.BROKEN);
    }
    String why = "the grading games are still to be played";
    if (competition.settings().thresholds().isEmpty()) {
      why = "the competition has no thresholds";
    } else if (competition.phase().finalHasBegun()
        && !context.versions.finalists(competition.id()).contains(entry)) {
      why = "it was disqualified when the grading games began";
    }
    return unplayed(Optional.of(handIn(entry, why)), Mark.Status.INCOMPLETE);
  }

  private static HandIn handIn(Version version, String problem) {
    return new HandIn(
        version.team().name(),
        "version " + version.number() + ": " + version.fileName(),
        version.findings().summary(),
        problem,
        "");
  }

  private static Mark unplayed(Optional<HandIn> handIn, Mark.Status status) {
    return new Mark("", "", handIn, status, Map.of(), 0, List.of(), List.of(), "");
  }

  private static Mark row(Mark team, String student, String id, List<String> moreFlags) {
    List<String> flags = Stream.concat(moreFlags.stream(), team.flags().stream()).toList();
    return new Mark(
        student,
        id,
        team.handIn(),
        team.status(),
        team.scores(),
        team.forfeits(),
        flags,
        team.games(),
        "");
  }

  private static String idOf(Invitation invited) {
    return invited.studentId().isEmpty() ? invited.email() : invited.studentId();
  }
}
