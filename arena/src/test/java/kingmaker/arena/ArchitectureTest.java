package kingmaker.arena;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("kingmaker");

  /** From the top. A package may use its own layer and those below. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("cli"),
          List.of("web", "client"),
          List.of("ladder"),
          List.of("contest"),
          List.of("config", "check", "human", "grading"),
          List.of("report", "intake", "cluster"),
          List.of("tournament"),
          List.of("format", "store", "bots", "referee", "standings", "replay", "imports", "query"),
          List.of("sandbox", "analysis"),
          List.of("process", "records", "openings", "rating"),
          List.of("input"),
          List.of("text"));

  @Test
  void everyPackageHasALayer() {
    classes()
        .that()
        .resideInAPackage("kingmaker.arena..")
        .should()
        .resideInAnyPackage(packages(0, LAYERS.size()))
        .check(CODE);
  }

  @Test
  void dependenciesPointDown() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      forbid(packages(layer, LAYERS.size()), packages(0, layer));
    }
    slices().matching("kingmaker.arena.(*)..").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void processesKnowNoGame() {
    forbid(of("..arena.process..", "..arena.sandbox.."), "kingmaker.sdk..", "..arena.records..");
  }

  @Test
  void theRefereeKnowsNoScheduleAndNoDatabase() {
    forbid(of("..arena.referee.."), "..arena.format..", "..arena.store..", "..arena.rating..");
  }

  @Test
  void rulesAndRatingsArePure() {
    forbid(
        of("kingmaker.sdk.game..", "..arena.rating.."),
        "java.nio.file..",
        "java.net..",
        "java.time..",
        "com.google.gson..",
        "..arena.process..",
        "kingmaker.sdk.protocol..",
        "kingmaker.sdk.bot..");
  }

  @Test
  void onlyTheStoreSpeaksSql() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..arena.store..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.sql..",
            "org.jdbi..",
            "org.sqlite..",
            "org.flywaydb..",
            "org.postgresql..",
            "com.github.kagkarlsson..")
        .check(CODE);
  }

  @Test
  void onlyBotsKnowAParticularGame() {
    forbid(
        of(
            "kingmaker.arena..",
            "kingmaker.sdk.game",
            "kingmaker.sdk.perfect",
            "kingmaker.sdk.bot..",
            "kingmaker.sdk.protocol.."),
        "kingmaker.sdk.game.valley..",
        "kingmaker.sdk.perfect.valley..",
        "kingmaker.sdk.game.hill..",
        "kingmaker.sdk.game.internal..");
  }

  @Test
  void samplesUseThePublicSdkAlone() {
    forbid(of("kingmaker.sdk..", "kingmaker.samples.."), "kingmaker.arena..");
    forbid(of("kingmaker.samples.."), "kingmaker.sdk.game.internal..");
  }

  private static void forbid(String[] users, String... used) {
    noClasses()
        .that()
        .resideInAnyPackage(users)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .check(CODE);
  }

  private static String[] of(String... packages) {
    return packages;
  }

  private static String[] packages(int fromLayer, int toLayer) {
    return LAYERS.subList(fromLayer, toLayer).stream()
        .flatMap(List::stream)
        .map(name -> "kingmaker.arena." + name + "..")
        .toArray(String[]::new);
  }
}
