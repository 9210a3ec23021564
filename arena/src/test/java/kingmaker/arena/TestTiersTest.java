package kingmaker.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Test;

/**
 * A class named *Test needs only Java. Maven runs it with an empty PATH, where {@link Needs} would
 * skip it quietly, so it may not use {@code Needs}, even through a helper.
 */
class TestTiersTest {
  private static final JavaClasses TESTS =
      new ClassFileImporter().importPath("target/test-classes");

  @Test
  void theFastTierAsksForNoOtherProgram() {
    assertThat(TESTS.stream().filter(type -> type.getName().matches(".*Test(\\$.*)?")))
        .isNotEmpty()
        .allSatisfy(
            test ->
                assertThat(callersOfNeeds(test))
                    .as("%s needs more than Java, so its name must end in IT", test.getName())
                    .isEmpty());
  }

  @Test
  void aNeedIsFoundThroughHelpers() {
    assertThat(callersOfNeeds(TESTS.get("kingmaker.arena.cluster.UnequalWorkersIT")))
        .contains("kingmaker.arena.testing.TestBots.steady()");
  }

  /** Follows the calls of a test and its superclasses through the test code. */
  private static Set<String> callersOfNeeds(JavaClass test) {
    Deque<JavaCodeUnit> queue = new ArrayDeque<>();
    test.getClassHierarchy().forEach(type -> queue.addAll(type.getCodeUnits()));
    Set<JavaCodeUnit> seen = new HashSet<>();
    Set<String> callers = new TreeSet<>();
    while (!queue.isEmpty()) {
      JavaCodeUnit code = queue.remove();
      if (!TESTS.contain(code.getOwner().getName()) || !seen.add(code)) {
        continue;
      }
      for (JavaAccess<?> access : code.getAccessesFromSelf()) {
        if (access.getTargetOwner().isEquivalentTo(Needs.class)) {
          callers.add(code.getFullName());
        }
        access.getTargetOwner().getStaticInitializer().ifPresent(queue::add);
        if (access.getTarget().resolveMember().orElse(null) instanceof JavaCodeUnit called) {
          queue.add(called);
        }
      }
    }
    return callers;
  }
}
