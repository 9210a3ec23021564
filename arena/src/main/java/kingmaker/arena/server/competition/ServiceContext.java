package kingmaker.arena.server.competition;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import kingmaker.arena.store.AccountTable;
import kingmaker.arena.store.AssistantTable;
import kingmaker.arena.store.ChallengeTable;
import kingmaker.arena.store.CompetitionTable;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.InvitationTable;
import kingmaker.arena.store.Lifecycle;
import kingmaker.arena.store.ProgressTable;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.VersionTable;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.perfect.Table;

/** What the parts of a {@link CompetitionServices} share: the tables, the clock and the games. */
final class ServiceContext {
  final Database database;
  final Games games;
  final Optional<Table> perfectPlay;
  final AccountTable accounts;
  final CompetitionTable competitions;
  final TeamTable teams;
  final InvitationTable invitations;
  final VersionTable versions;
  final ChallengeTable challenges;
  final ProgressTable progress;
  final AssistantTable assistants;
  final AuditLog audit;
  final ChangeSignal changes = new ChangeSignal();

  /** Counts uploads that have their time of receipt but are not yet committed. */
  final AtomicInteger arriving = new AtomicInteger();

  private record Parsed(String json, CompetitionSettings settings) {}

  private final Clock clock;
  private final Map<Long, Parsed> parsed = new ConcurrentHashMap<>();

  ServiceContext(Database database, Games games, Optional<Table> perfectPlay, Clock clock) {
    this.perfectPlay = perfectPlay;
    this.database = database;
    this.games = games;
    this.clock = clock;
    accounts = new AccountTable(database);
    competitions = new CompetitionTable(database);
    teams = new TeamTable(database);
    invitations = new InvitationTable(database);
    versions = new VersionTable(database);
    challenges = new ChallengeTable(database);
    progress = new ProgressTable(database);
    assistants = new AssistantTable(database);
    audit = new AuditLog(this);
  }

  Instant now() {
    return clock.instant().truncatedTo(ChronoUnit.MILLIS);
  }

  /** Does the work in one transaction, and then signals the change. */
  <T> T changed(Supplier<T> work) {
    T result = database.inTransaction(work);
    changes.announce();
    return result;
  }

  void change(Runnable work) {
    database.atomically(work);
    changes.announce();
  }

  Competition competition(long id) {
    return competition(competitions.get(id));
  }

  Competition competition(CompetitionTable.Row row) {
    CompetitionSettings settings = settings(row);
    Phase phase = settings.deadline().hasPassedAt(now()) ? Phase.FROZEN : Phase.OPEN;
    if (row.finalBegun()) {
      phase = row.finished() ? Phase.FINISHED : Phase.FINAL;
    }
    return new Competition(
        row.id(),
        row.slug(),
        settings,
        row.status(),
        row.paused() || row.status() != Lifecycle.ACTIVE,
        phase,
        row.progress());
  }

  TeamTable.Row team(long id) {
    return teams.find(id).orElseThrow(() -> new Refusal.NotFound("There is no such team."));
  }

  /** An extension never makes a team's deadline earlier than the competition's. */
  static Deadline deadline(Competition competition, TeamTable.Row team) {
    Deadline usual = competition.settings().deadline();
    return team.extension()
        .filter(usual::hasPassedAt)
        .map(later -> new Deadline(later, usual.zone()))
        .orElse(usual);
  }

  private CompetitionSettings settings(CompetitionTable.Row row) {
    Parsed known = parsed.get(row.id());
    if (known == null || !known.json().equals(row.settings())) {
      try {
        known = new Parsed(row.settings(), SettingsForm.restore(row.settings(), games));
      } catch (Refusal.Invalid e) {
        throw new BadInputException(
            "the competition %s cannot be loaded: %s".formatted(row.slug(), e.getMessage()), e);
      }
      parsed.put(row.id(), known);
    }
    return known.settings();
  }
}
