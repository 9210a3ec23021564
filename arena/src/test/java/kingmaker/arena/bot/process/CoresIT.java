package kingmaker.arena.bot.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("alone")
class CoresIT {
  /** Numbers that no machine has, so that no real arena holds their locks. */
  private final Cores cores = new Cores(List.of(9000, 9001, 9002, 9004), 4);

  @Test
  void aListPicksCoresByNumber() {
    assertThat(cores.select("9004, 9000-9001").numbers()).containsExactly(9000, 9001, 9004);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "9003", "9000-9004", "two", "9000,"})
  void aWrongListIsRefusedWithTheCoresThereAre(String list) {
    assertThatThrownBy(() -> cores.select(list)).hasMessageContaining("9000,9001,9002,9004");
  }

  @Test
  void noCoreIsSharedWhileAnotherIdles() {
    Needs.linux();
    Cores two = cores.select("9000-9001");
    try (CoreLease first = CoreLease.claim(two, 1)) {
      CoreLease second = CoreLease.claim(two, 1);
      try (CoreLease third = CoreLease.claim(two, 1)) {
        assertThat(second.cores()).doesNotContainAnyElementsOf(first.cores());
        assertThat(List.of(second.isShared(), third.isShared())).containsExactly(false, true);
        assertThat(third.improve()).isFalse();
        second.close();
        assertThat(third.improve()).isTrue();
        assertThat(third.cores()).hasSize(1).doesNotContainAnyElementsOf(first.cores());
      }
    }
  }
}
