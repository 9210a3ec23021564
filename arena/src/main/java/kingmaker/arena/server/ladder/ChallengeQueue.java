package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.server.competition.CompetitionAdmin;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Team;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.UserLog;

/** Plays challenges: one block each, in a tournament of their own that no rating reads. */
final class ChallengeQueue {
  private final CompetitionServices services;
  private final CompetitionAdmin admin;
  private final ServerBots serverBots;
  private final UserLog log;
  private final FairQueue<Challenge> queue = new FairQueue<>(challenge -> challenge.team().id());

  ChallengeQueue(
      CompetitionServices services, ServerBots serverBots, BackgroundServices.Options options) {
    this.services = services;
    this.serverBots = serverBots;
    admin = services.admin();
    log = options.log();
  }

  boolean playNext(GameExecutor executor) {
    return queue.serve(
        () -> admin.waitingChallenges().stream(), challenge -> settle(challenge, executor));
  }

  private void settle(Challenge challenge, GameExecutor executor) {
    if (challenge.team().disqualified()) {
      admin.finishChallenge(challenge, "The team is disqualified.");
      return;
    }
    CompetitionSetup setup = serverBots.setup(admin.competition(challenge.team().competitionId()));
    try {
      long seed = Seeds.mix(setup.fixedSettings().seed(), challenge.id());
      executor.play(
          serverBots.block(
              setup,
              Stage.CHALLENGES,
              group(setup, challenge),
              seed,
              block -> store(setup, challenge, block)));
    } catch (FailedException | BadInputException e) {
      log.warning(
          "a challenge by " + challenge.team().name() + " could not be played: " + e.getMessage());
      admin.finishChallenge(challenge, "The server could not play it. Try again later.");
    }
  }

  /** The staff bot takes every other seat, under a name for each that no team has. */
  private List<Entry> group(CompetitionSetup setup, Challenge challenge) {
    Entry staff =
        setup.staff().stream()
            .filter(bot -> bot.name().equals(challenge.opponent()))
            .findAny()
            .orElseThrow(
                () ->
                    new FailedException(
                        challenge.opponent() + " is not among the staff bots that can play"))
            .withTable(setup.rules(), services::table);
    List<Entry> group =
        new ArrayList<>(List.of(serverBots.entry(admin.version(challenge.versionId())), staff));
    List<String> taken = admin.teams(setup.competition()).stream().map(Team::name).toList();
    for (int copy = 2; group.size() < setup.rules().players(); copy++) {
      String name = staff.name() + " (" + copy + ")";
      if (!taken.contains(name)) {
        group.add(new Entry(name, staff.source(), staff.freshProcess()));
      }
    }
    return group;
  }

  private void store(CompetitionSetup setup, Challenge challenge, List<PlayedGame> block) {
    OpenTournament stored =
        new OpenTournament(services.database(), setup.competition().tournament(Stage.CHALLENGES));
    stored.store(setup.fixedSettings(), setup.plan(), block, OptionalInt.of(challenge.round()));
    admin.finishChallenge(challenge, "");
  }
}
