package kingmaker.arena.match.referee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExitStatusesTest {
  @Test
  void aWindowsCodeIsInHexAndAnOrdinaryStatusIsNot() {
    assertThat(ExitStatuses.describe(-1073741819)).startsWith("0xC0000005 (an access violation");
    assertThat(ExitStatuses.describe(0xC0000008)).isEqualTo("0xC0000008");
    assertThat(ExitStatuses.describe(139)).isEqualTo("139 (a segmentation fault)");
    assertThat(ExitStatuses.describe(-1)).isEqualTo("-1");
  }
}
