package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.report.grading.GradeSheet;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.report.grading.StaffScore;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.Classroom.Threshold;

/** Computes marks from the grading games. Only points for a place depend on another team's bot. */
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

  /**
   * A team's mark, which names no other team and no hidden bot.
   *
   * @param shown false while there is no mark yet, or the actor may not see it. Then only the
   *     thresholds and a late penalty are given
   * @param notes explain a place, a late penalty or an adjustment
   */
  public record Grade(
      Mark.Status status,
      BigDecimal points,
      BigDecimal maxPoints,
      List<Line> lines,
      boolean shown,
      List<String> notes) {}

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
    TeamMarks marks = new TeamMarks(context, current);
    List<Invitation> roster = context.invitations.in(current.id());
    Map<Long, Invitation> byAccount = new HashMap<>();
    roster.stream()
        .filter(Invitation::accepted)
        .forEach(row -> byAccount.put(row.accountId(), row));
    Map<Long, Mark> byTeam = new HashMap<>();
    Set<Long> listed = new HashSet<>();
    List<Mark> rows = new ArrayList<>();
    for (TeamTable.Row team : context.teams.in(current.id())) {
      Mark mark = marks.of(team);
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
    Mark missing = TeamMarks.unplayed(Optional.empty(), Mark.Status.MISSING);
    for (Invitation invited : roster) {
      if (!invited.accepted()) {
        Mark mark = byTeam.getOrDefault(invited.teamId(), missing);
        rows.add(row(mark, invited.name(), idOf(invited), List.of("has not used the invitation")));
      } else if (!listed.contains(invited.accountId())) {
        rows.add(row(missing, invited.name(), idOf(invited), List.of("is in no team")));
      }
    }
    return new GradeSheet(current.settings().sheetClassroom(), rows, Map.of());
  }

  /** Returns the {@link #sheet} as a file, with the byte-order mark that Excel needs. */
  public String csv(Actor actor, Competition competition) {
    StringBuilder text = new StringBuilder("\uFEFF");
    GradeSheet sheet = sheet(actor, competition);
    context
        .database
        .tournaments()
        .find(competition.tournament(Stage.GRADING))
        .map(edition -> sheet.compared(context.database.games(edition)))
        .orElse(sheet)
        .writeCsv(text);
    return text.toString();
  }

  /**
   * Returns empty if the competition has no thresholds. A team sees its mark once grades are
   * released.
   */
  public Optional<Grade> of(Actor actor, long teamId) {
    TeamTable.Row team = access.inside(actor, teamId);
    Competition competition = context.competition(team.team().competitionId());
    List<Threshold> thresholds = competition.settings().thresholds();
    if (thresholds.isEmpty()) {
      return Optional.empty();
    }
    boolean due = isDue(competition, team);
    boolean shown =
        due && (competition.gradesReleased() || access.isStaff(actor, competition.id()));
    Mark mark = TeamMarks.unplayed(Optional.empty(), Mark.Status.INCOMPLETE);
    List<String> notes = List.of();
    if (shown) {
      TeamMarks marks = new TeamMarks(context, competition);
      mark = marks.of(team);
      notes = team.team().disqualified() ? notes : marks.notes(team);
    } else if (due) {
      Deadline deadline = ServiceContext.deadline(competition, team);
      notes =
          context.versions.of(teamId).stream()
              .filter(Version::active)
              .flatMap(
                  active ->
                      TeamMarks.lateNote(competition.settings().late().penalty(active, deadline))
                          .stream())
              .toList();
    }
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
    BigDecimal forFirstPlace = competition.settings().gradingRules().pointsFor(1);
    BigDecimal most = lines.stream().map(Line::points).reduce(forFirstPlace, BigDecimal::add);
    return Optional.of(
        new Grade(mark.status(), mark.points(thresholds), most, lines, shown, notes));
  }

  /**
   * Returns the mark of each team whose deadline has passed or that was graded early, by the team's
   * id.
   */
  public Map<Long, Mark> due(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    Competition current = context.competition(competition.id());
    if (current.settings().thresholds().isEmpty()) {
      return Map.of();
    }
    TeamMarks marks = new TeamMarks(context, current);
    return context.teams.in(current.id()).stream()
        .filter(row -> isDue(current, row))
        .collect(Collectors.toMap(row -> row.team().id(), marks::of));
  }

  /** Returns the teams that are due to be graded, but whose marks are incomplete. */
  public List<Team> incomplete(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    TeamMarks marks = new TeamMarks(context, context.competition(competition.id()));
    return context.teams.in(competition.id()).stream()
        .map(TeamTable.Row::team)
        .filter(marks::lacksGames)
        .toList();
  }

  /** Returns how many grading games each staff bot has forfeited, if any. */
  public Map<String, Integer> staffForfeits(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    return new GradingAdmin(context).staffForfeits(competition);
  }

  private boolean isDue(Competition competition, TeamTable.Row team) {
    return team.rulings().earlyNumber() > 0
        || ServiceContext.deadline(competition, team).hasPassedAt(context.now());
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
        "",
        team.correction(),
        team.details());
  }

  static String idOf(Invitation invited) {
    return invited.studentId().isEmpty() ? invited.email() : invited.studentId();
  }
}
