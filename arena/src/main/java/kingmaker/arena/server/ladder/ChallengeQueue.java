package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.server.competition.Backstage;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Setup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Team;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;

/** Plays challenges: one block each, in a tournament of their own that no rating reads. */
final class ChallengeQueue {
  private final Contest contest;
  private final Backstage backstage;
  private final Stable stable;
  private final Consumer<String> warnings;
  private final Turns<Challenge> turns = new Turns<>(challenge -> challenge.team().id());

  ChallengeQueue(Contest contest, Stable stable, Engine.Options options) {
    this.contest = contest;
    this.stable = stable;
    backstage = contest.backstage();
    warnings = options.warnings();
  }

  boolean playNext(Pitch pitch) {
    return turns.serve(
        () -> backstage.waitingChallenges().stream(), challenge -> settle(challenge, pitch));
  }

  private void settle(Challenge challenge, Pitch pitch) {
    if (challenge.team().disqualified()) {
      backstage.finishChallenge(challenge, "The team is disqualified.");
      return;
    }
    Setup setup = stable.setup(backstage.competition(challenge.team().competitionId()));
    try {
      long seed = Seeds.mix(setup.terms().seed(), challenge.id());
      pitch.play(
          new Pitch.Match(
              setup,
              Stage.CHALLENGES,
              group(setup, challenge),
              seed,
              block -> store(setup, challenge, block)));
    } catch (FailedException | BadInputException e) {
      warnings.accept(
          "a challenge by " + challenge.team().name() + " could not be played: " + e.getMessage());
      backstage.finishChallenge(challenge, "The server could not play it. Try again later.");
    }
  }

  /** The staff bot takes every other seat, under a name for each that no team has. */
  private List<Entry> group(Setup setup, Challenge challenge) {
    Entry staff =
        setup.staff().stream()
            .filter(bot -> bot.name().equals(challenge.opponent()))
            .findAny()
            .orElseThrow()
            .equipped(setup.rules(), contest::table);
    List<Entry> group =
        new ArrayList<>(List.of(stable.entry(backstage.version(challenge.versionId())), staff));
    List<String> taken = backstage.teams(setup.competition()).stream().map(Team::name).toList();
    for (int copy = 2; group.size() < setup.rules().players(); copy++) {
      String name = staff.name() + " (" + copy + ")";
      if (!taken.contains(name)) {
        group.add(new Entry(name, staff.source(), staff.freshProcess()));
      }
    }
    return group;
  }

  private void store(Setup setup, Challenge challenge, List<PlayedGame> block) {
    OpenTournament stored =
        new OpenTournament(contest.database(), setup.competition().tournament(Stage.CHALLENGES));
    stored.store(setup.terms(), setup.plan(), block, OptionalInt.of(challenge.round()));
    backstage.finishChallenge(challenge, "");
  }
}
