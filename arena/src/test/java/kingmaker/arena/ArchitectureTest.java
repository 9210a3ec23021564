package kingmaker.arena;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
          List.of("server.web", "server.client"),
          List.of("server.ladder"),
          List.of("server.competition"),
          List.of("config"),
          List.of("report"),
          List.of("cluster"),
          List.of("tournament"),
          List.of("store"),
          List.of("match"),
          List.of("bot"),
          List.of("rating"),
          List.of("util.input"),
          List.of("util.text", "util.concurrent", "util.files"));

  @Test
  void thereAreAtMostTwelveTopPackages() {
    assertThat(CODE.getPackage("kingmaker.arena").getSubpackages()).hasSizeBetween(1, 12);
  }

  @Test
  void everyPackageSaysWhatItIsFor() {
    assertThat(arenaClasses().map(JavaClass::getPackageName).distinct())
        .isNotEmpty()
        .allSatisfy(
            name ->
                assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                    .content()
                    .contains("/**"));
  }

  /** A nested class, such as a builder, is known by its outer class's name. */
  @Test
  void noTwoClassesShareAName() {
    assertThat(arenaClasses().map(JavaClass::getSimpleName)).isNotEmpty().doesNotHaveDuplicates();
  }

  @Test
  void everyPackageHasALayer() {
    classes()
        .that()
        .resideInAPackage("kingmaker.arena..")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .resideInAnyPackage(packages(0, LAYERS.size()))
        .check(CODE);
  }

  @Test
  void dependenciesPointDown() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      forbid(packages(layer, LAYERS.size()), packages(0, layer));
    }
    slices().matching("kingmaker.arena.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void processesKnowNoGame() {
    forbid(
        of("..arena.bot.process..", "..arena.bot.sandbox.."),
        "kingmaker.sdk..",
        "..arena.match.records..");
  }

  @Test
  void theRefereeKnowsNoScheduleAndNoDatabase() {
    forbid(
        of("..arena.match.referee.."),
        "..arena.tournament.format..",
        "..arena.store..",
        "..arena.rating..");
  }

  @Test
  void rulesAndRatingsArePure() {
    forbid(
        of("kingmaker.sdk.game..", "..arena.rating.."),
        "java.nio.file..",
        "java.net..",
        "java.time..",
        "com.google.gson..",
        "..arena.bot.process..",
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

  private static Stream<JavaClass> arenaClasses() {
    return CODE.getPackage("kingmaker.arena").getClassesInPackageTree().stream()
        .filter(type -> type.isTopLevelClass() && !type.isArray())
        .filter(type -> !type.getSimpleName().equals("package-info"));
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
