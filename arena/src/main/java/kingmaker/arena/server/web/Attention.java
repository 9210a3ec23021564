package kingmaker.arena.server.web;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Members;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;
import kingmaker.arena.util.input.TemporaryFolder;
import kingmaker.arena.util.text.Words;
import org.apache.commons.io.FileUtils;

/** Finds what the staff of a competition should look at. */
public final class Attention {
  private static final long LOW_DISK_BYTES = 1L << 30;
  private static final Duration SLOW_CHECK = Duration.ofMinutes(10);

  /** A problem, and the teams or people that have it. */
  public record Item(String text, List<Subject> subjects) {}

  /** A team or a person, and the page on which the staff can help them. */
  public record Subject(String name, String link) {}

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final Actor actor;
  private final Competition competition;
  private final List<Item> items = new ArrayList<>();

  private Attention(
      CompetitionServices services,
      BackgroundServices background,
      Actor actor,
      Competition competition) {
    this.services = services;
    this.background = background;
    this.actor = actor;
    this.competition = competition;
  }

  static List<Item> of(
      RequestContext request,
      BackgroundServices background,
      Map<Long, Version> latest,
      List<Teams.Details> teams) {
    Attention attention =
        new Attention(request.services(), background, request.actor(), request.competition());
    attention.checkDisk();
    attention.checkStaffBots();
    attention.checkFinal();
    attention.checkMarks();
    attention.checkTeams(
        latest,
        teams.stream().map(Teams.Details::team).filter(team -> !team.disqualified()).toList());
    attention.checkRoster();
    return attention.items;
  }

  /** Returns the bytes that are free where uploads are built, which is beside a database file. */
  static long freeBytes(BackgroundServices background) {
    Path folder = background.folder().toAbsolutePath();
    return (Files.exists(folder) ? folder : Objects.requireNonNull(folder.getParent()))
        .toFile()
        .getUsableSpace();
  }

  private void checkDisk() {
    long free = freeBytes(background);
    if (free < LOW_DISK_BYTES) {
      add(
          "The server's disk has only "
              + FileUtils.byteCountToDisplaySize(free)
              + " free. Once it is full, no upload or game can be stored.");
    }
    // The message names a path of the server.
    if (actor.isOrganiser()) {
      TemporaryFolder.problem()
          .ifPresent(problem -> add("Uploads may wait for their checks, as " + problem));
    }
  }

  private void checkStaffBots() {
    services
        .staffUploads()
        .all(actor, competition)
        .forEach(
            (name, versions) -> {
              if (versions.stream().noneMatch(Version::active)) {
                add(
                    "The staff bot "
                        + name
                        + " has no upload that passed its check. Nobody is graded until it has"
                        + " one.");
              } else if (versions.get(0).state() == Version.State.FAILED) {
                add(
                    "The latest upload of the staff bot "
                        + name
                        + " failed its check, so an earlier one plays.");
              }
            });
    Map<String, String> forfeits = new TreeMap<>();
    background.leaderboard(competition).rows().stream()
        .filter(row -> row.staff() && forfeitsOften(row) && !competition.phase().finalHasBegun())
        .forEach(row -> forfeits.put(row.name(), Words.count(row.forfeits(), "ladder game")));
    services
        .grades()
        .staffForfeits(actor, competition)
        .forEach((name, count) -> forfeits.put(name, Words.count(count, "grading game")));
    forfeits.forEach(
        (name, games) ->
            add(
                "The staff bot %s forfeited %s, and such games count for no mark. If it is too slow for the clock, lower its nodes in the settings or upload a faster version. Its games are then played again."
                    .formatted(name, games)));
  }

  private void checkFinal() {
    if (competition.phase() != Phase.OPEN && competition.progress().finalPaused()) {
      add("The final is paused until an organiser resumes it.");
    }
    if (competition.phase() == Phase.FROZEN) {
      add("The final waits for the extension of:", services.admin().finals().awaited(competition));
    }
  }

  private void checkMarks() {
    boolean playing = services.admin().grading().isDue(competition);
    add(
        playing ? "Still being graded:" : "Incomplete marks:",
        services.grades().incomplete(actor, competition));
    if (competition.phase() == Phase.FINISHED
        && competition.isActive()
        && !competition.gradesReleased()
        && !competition.settings().thresholds().isEmpty()) {
      add("The final is over, and the grades are still hidden from the teams.");
    }
  }

  private void checkRoster() {
    List<Members.Person> people = services.members().all(actor, competition);
    List<Members.Person> absent =
        people.stream().filter(person -> person.account().isEmpty()).toList();
    addPeople("On the roster, but not joined:", absent);
    addPeople(
        "In no team:",
        people.stream()
            .filter(person -> person.account().isPresent() && person.team().isEmpty())
            .toList());
    if (!absent.isEmpty()) {
      addPeople(
          "Joined by a code, so perhaps twice in the grade sheet:",
          people.stream().filter(person -> person.invitation().isEmpty()).toList());
    }
  }

  private void checkTeams(Map<Long, Version> latest, List<Team> teams) {
    Instant longAgo = services.now().minus(SLOW_CHECK);
    Leaderboard board = background.leaderboard(competition);
    List<Team> failed = having(teams, latest, version -> version.state() == Version.State.FAILED);
    add(
        "No upload has passed its check:",
        failed.stream().filter(team -> team.activeNumber() == 0).toList());
    add(
        "An upload is still waiting for its check:",
        having(
            teams,
            latest,
            version ->
                version.state() == Version.State.PENDING && version.received().isBefore(longAgo)));
    if (competition.phase() != Phase.FINISHED) {
      add(
          "The latest upload failed, so an earlier one plays:",
          failed.stream().filter(team -> team.activeNumber() > 0).toList());
      add(
          "Forfeits often on the ladder:",
          teams.stream()
              .filter(team -> board.row(team.name()).filter(Attention::forfeitsOften).isPresent())
              .toList());
    }
    add(
        "Nothing uploaded:",
        teams.stream().filter(team -> !latest.containsKey(team.id())).toList());
  }

  private static boolean forfeitsOften(Leaderboard.Row row) {
    return row.forfeits() > 1 && row.forfeits() * 4 >= row.games();
  }

  private static List<Team> having(
      List<Team> teams, Map<Long, Version> latest, Predicate<Version> test) {
    return teams.stream()
        .filter(team -> Optional.ofNullable(latest.get(team.id())).filter(test).isPresent())
        .toList();
  }

  private void add(String text) {
    items.add(new Item(text, List.of()));
  }

  private void add(String text, List<Team> teams) {
    addIfAny(
        text,
        teams.stream()
            .map(team -> new Subject(team.name(), Links.entry(competition, team)))
            .toList());
  }

  private void addPeople(String text, List<Members.Person> people) {
    String roster = Links.to(competition) + "/roster";
    addIfAny(text, people.stream().map(person -> new Subject(person.name(), roster)).toList());
  }

  private void addIfAny(String text, List<Subject> subjects) {
    if (!subjects.isEmpty()) {
      items.add(new Item(text, subjects));
    }
  }
}
