package kingmaker.arena.server.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.server.ladder.Matchmaker.Candidate;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.Test;

class MatchmakerIT {
  @Test
  void theSameSeedAndFieldGiveTheSameGroupOfDistinctBots() {
    List<Candidate> field =
        IntStream.range(0, 9).mapToObj(n -> bot("t" + n, 1500, 80, 50)).toList();
    Set<List<Player>> seen = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      int seats = 2 + seed % 3;
      List<Player> group = Matchmaker.choose(field, seats, seed);
      assertThat(group)
          .hasSize(seats)
          .doesNotHaveDuplicates()
          .isEqualTo(Matchmaker.choose(field, seats, seed));
      seen.add(group);
    }
    assertThat(seen).hasSizeGreaterThan(40);
  }

  @Test
  void aNewBotLeadsAndAnUncertainOneIsNext() {
    Candidate fresh = bot("fresh", 1500, 1000, 0);
    Candidate unsure = bot("unsure", 1500, 150, 30);
    Candidate nearlySure = bot("nearly sure", 1500, 40, 30);
    Candidate sure = bot("sure", 1500, 20, 300);
    for (int seed = 0; seed < 20; seed++) {
      assertThat(Matchmaker.choose(List.of(sure, unsure, fresh, nearlySure), 2, seed))
          .startsWith(fresh.player());
      assertThat(Matchmaker.choose(List.of(sure, nearlySure, unsure), 2, seed))
          .startsWith(unsure.player());
    }
  }

  @Test
  void opponentsAreMostlyCloseInRatingButAllMeet() {
    List<Candidate> field =
        List.of(bot("lead", 1500, 50, 30), bot("near", 1550, 20, 99), bot("far", 2600, 20, 99));
    long far =
        IntStream.range(0, 1000)
            .filter(
                seed -> Matchmaker.choose(field, 2, Seeds.mix(1, seed)).get(1).name().equals("far"))
            .count();
    assertThat(far).isBetween(30L, 150L);
  }

  @Test
  void aLadderSettlesEvenWithABotThatAlwaysWinsAndOneThatAlwaysCrashes() {
    Candidate crasher = new Candidate(new Player("crasher", "1"), 0, 900, 6, 6, 0);
    Candidate sure = bot("sure", 1500, 25, 90);
    assertThat(Matchmaker.settled(List.of(crasher, sure, bot("unbeaten", 2900, 600, 400))))
        .isTrue();
    assertThat(Matchmaker.settled(List.of(crasher, sure, bot("lucky", 1500, 10, 4)))).isFalse();
  }

  @Test
  void aFailingBotThatHasHadItsSharePlaysOnlyWhenASeatWouldStayEmpty() {
    Candidate crasher = new Candidate(new Player("crasher", "1"), 1500, 900, 6, 6, 1);
    List<Candidate> field = List.of(crasher, bot("a", 1500, 90, 30), bot("b", 1500, 90, 30));
    for (int seed = 0; seed < 50; seed++) {
      assertThat(Matchmaker.choose(field, 2, seed)).doesNotContain(crasher.player());
      assertThat(Matchmaker.choose(field, 3, seed)).contains(crasher.player());
    }
  }

  @Test
  void aTeamThatResubmitsBeforeEveryBlockGetsABoundedShareOfTheBlocks() {
    Share share = shareOfAnEverNewBot(1);
    assertThat(share.blocks()).isBetween(0.1, 0.3);
  }

  @Test
  void oneThatAlsoHangsGetsABoundedShareOfTheTime() {
    Share share = shareOfAnEverNewBot(100);
    assertThat(share.seconds()).isBetween(0.05, 0.3);
    assertThat(share.blocks()).isLessThan(0.02);
  }

  @Test
  void theWaitForABotThatHangsIsChargedToItAlone() {
    Rules rules = LadderFixture.VALLEY;
    List<Player> seated = List.of(new Player("prompt", "1"), new Player("hangs", "1"));
    GameRecord game =
        new GameRecord(
            new Fixture("", 1, 1, 1, seated, List.of(1, 2)),
            GameConditions.of(rules, 200, TimeControl.perMove(9000)),
            0,
            List.of(
                new Ply(rules.start().legalMoves().get(0), 1_000_000, null),
                new Ply(State.RESIGN, 0, null)),
            Outcome.win(0, 2, Outcome.FORFEIT),
            List.of(new Forfeit(1, 1, Forfeit.Cause.TIMEOUT, Forfeit.Stage.TURN, "")));
    TeamUsage usage = new TeamUsage();
    usage.finished(List.of(game), rules.start(), 10);
    assertThat(usage.load("prompt")).isCloseTo(0.1, within(1e-9));
    assertThat(usage.load("hangs")).isCloseTo(0.9, within(1e-9));
  }

  private record Share(double blocks, double seconds) {}

  /** Among twenty teams, each of which takes a second for a block. An even share is a tenth. */
  private static Share shareOfAnEverNewBot(double itsSeconds) {
    TeamUsage usage = new TeamUsage();
    int rounds = 4000;
    double blocks = 0;
    double seconds = 0;
    for (int round = 0; round < rounds; round++) {
      List<Candidate> field = new ArrayList<>();
      for (int team = 0; team < 20; team++) {
        String name = "t" + team;
        field.add(
            new Candidate(
                new Player(name, "1"),
                1500,
                team == 0 ? 1000 : 60,
                team == 0 ? 0 : 100,
                0,
                usage.load(name)));
      }
      List<Player> group = Matchmaker.choose(field, 2, Seeds.mix(7, round));
      usage.began(group, field.size());
      for (Player bot : group) {
        boolean greedy = bot.name().equals("t0");
        usage.charge(bot.name(), greedy ? itsSeconds : 1);
        seconds += greedy ? itsSeconds : 1;
        blocks += greedy ? 1 : 0;
      }
    }
    return new Share(blocks / rounds, blocks * itsSeconds / seconds);
  }

  private static Candidate bot(String name, double elo, double margin, int games) {
    return new Candidate(new Player(name, "1"), elo, margin, games, 0, 1);
  }
}
