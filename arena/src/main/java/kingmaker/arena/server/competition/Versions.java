package kingmaker.arena.server.competition;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;
import kingmaker.arena.util.text.Words;

/** Teams' uploads, and which of them plays. */
public final class Versions {
  private static final int MAX_LISTED = 200;
  private static final int MAX_FILE_NAME = 120;

  private final ServiceContext context;
  private final Access access;

  Versions(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /**
   * Takes an upload for the actor's team, as pending. Call this as soon as the last byte is in:
   * that moment is compared with the deadline. On return the upload is on the disk.
   */
  public Version upload(Actor actor, Competition competition, String fileName, byte[] content) {
    context.arriving.incrementAndGet();
    try {
      Instant received = context.now();
      // Check before the transaction too, so that a refusal need not wait for the write lock.
      access.entering(actor, competition.id(), received);
      return context.changed(() -> store(actor, competition.id(), fileName, content, received));
    } finally {
      context.arriving.decrementAndGet();
    }
  }

  /** Takes an upload on a team's behalf, at any time. It is never late. */
  public Version uploadFor(Actor actor, long teamId, String fileName, byte[] content) {
    return context.changed(
        () -> {
          Team team = access.inside(actor, teamId).team();
          Account uploader = requireInCharge(actor, team);
          requireSize(context.competition(team.competitionId()).settings().quotas(), content);
          Version version =
              context.versions.insert(
                  teamId, uploader.id(), plain(fileName), content, context.now());
          context.audit.record(
              actor,
              team,
              "Uploaded %s as version %s.".formatted(version.fileName(), version.number()));
          return version;
        });
  }

  /** Makes a version that passed the active one on the team's behalf, at any time. */
  public void activateFor(Actor actor, long teamId, String number) {
    context.change(
        () -> {
          Team team = access.inside(actor, teamId).team();
          requireInCharge(actor, team);
          Version version =
              context.versions.of(teamId).stream()
                  .filter(
                      each ->
                          number.equals(Integer.toString(each.number()))
                              && each.state() == Version.State.PASSED)
                  .findAny()
                  .orElseThrow(
                      () ->
                          new Refusal.Invalid(
                              "number", "Choose a version that has passed its check."));
          choose(version);
          context.progress.askForGrading(team.competitionId());
          context.audit.record(actor, team, "Made version " + number + " the active one.");
        });
  }

  /** Returns each team's newest upload by the team's id, for the staff. */
  public Map<Long, Version> latest(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    return context.versions.latest(competition.id()).stream()
        .collect(Collectors.toMap(version -> version.team().id(), version -> version));
  }

  public Version get(Actor actor, long versionId) {
    access.requireSignedIn(actor);
    return context
        .versions
        .find(versionId)
        .filter(version -> access.maySeeInside(actor, version.team()))
        .orElseThrow(() -> new Refusal.NotFound("Your team has no such upload."));
  }

  /** Returns the file as it was uploaded. */
  public byte[] content(Actor actor, long versionId) {
    return context.versions.content(get(actor, versionId).id());
  }

  /** Returns the newest first. */
  public List<Version> of(Actor actor, long teamId) {
    access.inside(actor, teamId);
    return context.versions.of(teamId);
  }

  /** Returns the 200 newest uploads that the actor may see, in any competition. */
  public List<Version> recent(Actor actor) {
    Account account = access.requireSignedIn(actor);
    return account.organiser()
        ? context.versions.newest(MAX_LISTED)
        : context.versions.ofMember(account.id(), MAX_LISTED);
  }

  /**
   * Makes a version that passed the active one again. Only a member may do so, until the team's
   * deadline.
   */
  public Version activate(Actor actor, long versionId) {
    Instant asked = context.now();
    return context.changed(
        () -> {
          Version version = get(actor, versionId);
          if (!access.isMember(actor, version.team())) {
            throw new Refusal.Forbidden("Only the team chooses which of its versions plays.");
          }
          access.entering(actor, version.team().competitionId(), asked);
          if (version.state() != Version.State.PASSED) {
            throw new Refusal.Invalid("", "Only a version that has passed its check can play.");
          }
          choose(version);
          return get(actor, versionId);
        });
  }

  private Version store(
      Actor actor, long competitionId, String fileName, byte[] content, Instant received) {
    Team team = access.entering(actor, competitionId, received);
    Competition competition = context.competition(competitionId);
    CompetitionSettings.Quotas quotas = competition.settings().quotas();
    requireSize(quotas, content);
    Quota hourly = new Quota(quotas.uploadsPerHour(), Duration.ofHours(1));
    hourly.require(
        context.versions.times(team.id(), hourly.since(received)),
        received,
        "A team may make " + Words.count(hourly.most(), "upload") + " an hour.");
    long id =
        context
            .versions
            .insert(
                team.id(), access.requireSignedIn(actor).id(), plain(fileName), content, received)
            .id();
    if (ServiceContext.deadline(competition, context.team(team.id())).hasPassedAt(received)) {
      context.versions.markLate(id);
    }
    return context.versions.find(id).orElseThrow();
  }

  private void choose(Version version) {
    context.versions.forgetChoice(version.team().id());
    context.teams.setActive(version.team().id(), version.number());
  }

  private Account requireInCharge(Actor actor, Team team) {
    return team.staff()
        ? access.requireOrganiser(actor)
        : access.requireStaff(actor, team.competitionId());
  }

  private static void requireSize(CompetitionSettings.Quotas quotas, byte[] content) {
    if (content.length == 0) {
      throw new Refusal.Invalid(
          "file", "The file is empty. Choose a zip of your bot, or its one source file.");
    }
    if (content.length > quotas.uploadBytes()) {
      throw new Refusal.TooLarge(
          "An upload may have at most %s MiB. Leave out build output and libraries that the bot does not need."
              .formatted(quotas.uploadMb()));
    }
  }

  /** Returns a name that is safe to give a file: some browsers send a whole path. */
  private static String plain(String given) {
    String last = given.substring(Math.max(given.lastIndexOf('/'), given.lastIndexOf('\\')) + 1);
    String name = NameRules.line("file", "The file's name", last, MAX_FILE_NAME);
    if (name.matches("\\.+")) {
      throw new Refusal.Invalid("file", "The file needs a name, such as bot.zip.");
    }
    return name;
  }
}
