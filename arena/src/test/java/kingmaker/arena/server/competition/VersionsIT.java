package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Version;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VersionsIT extends CompetitionFixture {
  private Competition cup;
  private Actor ada;
  private long teamId;

  @BeforeEach
  void enterAda() {
    cup = create("upload_mb=1", "uploads_per_hour=5", "challenges_per_day=2");
    ada = enter(cup, "ada");
    teamId = team(ada, cup).id();
  }

  private int active() {
    return team(ada, cup).activeNumber();
  }

  @Test
  void aPassBecomesActiveAndAFailureLeavesTheLastGoodOne() {
    Version first = upload(ada, cup);
    assertThat(services.admin().pending()).containsExactly(first);
    invalid("", () -> services.versions().activate(ada, first.id()));
    pass(first);
    Version second = upload(ada, cup);
    fail(second);
    assertThat(pass(second).state()).isEqualTo(Version.State.FAILED);
    assertThat(services.versions().get(ada, second.id()).findings().buildOutput())
        .isEqualTo("SyntaxError");
    invalid("", () -> services.versions().activate(ada, second.id()));
    assertThat(active()).isEqualTo(1);
    assertThat(services.admin().pending()).isEmpty();
  }

  @Test
  void aSlowBuildDoesNotReplaceALaterUpload() {
    Version slow = upload(ada, cup);
    Version later = pass(upload(ada, cup));
    pass(slow);
    assertThat(active()).isEqualTo(2);
    now = DEADLINE;
    assertThat(services.versions().activate(ada, slow.id()).active()).isTrue();
    now = DEADLINE.plusMillis(1);
    forbidden(() -> services.versions().activate(ada, later.id()));
    assertThat(active()).isEqualTo(1);
  }

  @Test
  void anUploadReceivedInTimeCountsHoweverLateItIsBuilt() {
    pass(upload(ada, cup));
    now = DEADLINE;
    Version last = upload(ada, cup);
    now = DEADLINE.plusMillis(1);
    assertThat(forbidden(() -> upload(ada, cup))).hasMessageContaining("23:59 Europe/Paris");
    assertThat(services.admin().finals().begin(cup)).isFalse();
    pass(last);
    beginFinal(cup);
    assertThat(services.admin().finals().finalists(cup))
        .extracting(Version::number)
        .containsExactly(2);
  }

  @Test
  void theFinalWaitsForAnUploadThatIsReceivedButNotYetStored() {
    List<Boolean> begun = new ArrayList<>();
    now = DEADLINE;
    onClockRead =
        () -> {
          onClockRead = () -> {};
          now = DEADLINE.plusSeconds(5);
          begun.add(services.admin().finals().begin(cup));
        };
    assertThat(upload(ada, cup).received()).isEqualTo(DEADLINE);
    assertThat(begun).containsExactly(false);
  }

  @Test
  void anExtensionIsOneTeamsAndHoldsTheFinalBack() {
    Actor bo = enter(cup, "bo");
    invalid("until", () -> services.rulings().extend(organiser, teamId, "2027-03-10T12:00", true));
    services.rulings().extend(organiser, teamId, "2027-03-15T23:59", true);
    now = DEADLINE.plus(Duration.ofDays(1));
    forbidden(() -> upload(bo, cup));
    pass(upload(ada, cup));
    assertThat(services.teams().details(ada, teamId).extended()).isTrue();
    assertThat(services.admin().finals().begin(cup)).isFalse();
    now = now.plusMillis(1);
    assertThat(services.admin().finals().begin(cup)).isTrue();
  }

  @Test
  void aDisqualifiedTeamLeavesTheFieldButTheFinalistsNeverChange() {
    pass(upload(ada, cup));
    Version bos = pass(upload(enter(cup, "bo"), cup));
    upload(ada, cup);
    services.teams().disqualify(organiser, teamId, "Copied");
    forbidden(() -> upload(ada, cup));
    assertThat(services.admin().active(cup)).containsExactly(bos);
    beginFinal(cup);
    services.teams().reinstate(organiser, teamId);
    services.teams().disqualify(organiser, bos.team().id(), "");
    assertThat(services.admin().active(cup))
        .extracting(v -> v.team().name())
        .containsExactly("ada");
    assertThat(services.admin().finals().finalists(cup))
        .extracting(Version::id)
        .containsExactly(bos.id());
  }

  @Test
  void uploadsAreLimitedInSizeAndRate() {
    Versions versions = services.versions();
    byte[] most = new byte[1 << 20];
    new Random(1).nextBytes(most);
    Version stored = versions.upload(ada, cup, "C:\\fakepath\\bot.zip", most);
    assertThat(stored.fileName()).isEqualTo("bot.zip");
    assertThat(versions.content(ada, stored.id())).isEqualTo(most);
    refused(
        Refusal.TooLarge.class,
        () -> versions.upload(ada, cup, "a.zip", new byte[most.length + 1]));
    invalid("file", () -> versions.upload(ada, cup, "a.zip", new byte[0]));
    invalid("file", () -> versions.upload(ada, cup, "a/..", most));
    now = START.plus(Duration.ofMinutes(20));
    IntStream.range(0, 4).forEach(i -> upload(ada, cup));
    assertThat(refused(Refusal.TooMany.class, () -> upload(ada, cup)))
        .hasMessageEndingWith("in 40 minutes.");
    now = START.plus(Duration.ofHours(1));
    assertThat(upload(ada, cup).number()).isEqualTo(6);
  }

  @Test
  void uploadsAtOnceAreAllStoredUpToEachTeamsQuota() throws InterruptedException {
    List<Actor> members = IntStream.range(0, 8).mapToObj(i -> enter(cup, "m" + i)).toList();
    ExecutorService threads = Executors.newFixedThreadPool(24);
    AtomicInteger refusals = new AtomicInteger();
    for (Actor member : members) {
      for (int i = 0; i < 7; i++) {
        threads.execute(
            () -> {
              try {
                upload(member, cup);
              } catch (Refusal.TooMany e) {
                refusals.incrementAndGet();
              }
            });
      }
    }
    threads.shutdown();
    assertThat(threads.awaitTermination(2, TimeUnit.MINUTES)).isTrue();
    assertThat(refusals).hasValue(16);
    for (Actor member : members) {
      assertThat(services.versions().recent(member))
          .extracting(Version::number)
          .containsExactly(5, 4, 3, 2, 1);
    }
  }

  @Test
  void challengesHaveAQuotaThatAnUnplayedOneDoesNotUse() {
    Challenges challenges = services.challenges();
    invalid("", () -> challenges.request(ada, cup, "random"));
    Version entered = pass(upload(ada, cup));
    invalid("opponent", () -> challenges.request(ada, cup, "sphinx"));
    Challenge first = challenges.request(ada, cup, "random");
    Challenge second = challenges.request(ada, cup, "random");
    assertThat(first.versionId()).isEqualTo(entered.id());
    refused(Refusal.TooMany.class, () -> challenges.request(ada, cup, "random"));
    assertThat(services.admin().waitingChallenges()).containsExactly(first, second);
    services.admin().finishChallenge(first, "");
    services.admin().finishChallenge(second, "The staff bot did not start.");
    assertThat(services.admin().waitingChallenges()).isEmpty();
    assertThat(challenges.left(ada, teamId)).isEqualTo(1);
    now = START.plus(Duration.ofDays(1));
    assertThat(challenges.left(ada, teamId)).isEqualTo(2);
    now = DEADLINE.plusMillis(1);
    forbidden(() -> challenges.request(ada, cup, "random"));
  }
}
