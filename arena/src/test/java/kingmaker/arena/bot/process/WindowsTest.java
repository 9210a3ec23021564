package kingmaker.arena.bot.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;

class WindowsTest {
  @Test
  void onlyCoresOfTheFastestClassCount() {
    assertThat(Windows.countFastest(cores(0, 0, 0, 0))).hasValue(4);
    assertThat(Windows.countFastest(cores(1, 1, 0, 0, 0, 0, 0, 0, 0, 0))).hasValue(2);
    assertThat(Windows.countFastest(cores())).isEmpty();
  }

  @Test
  void aReparsePointIsAFileUnlessItIsAFolderOrALink() {
    assertThat(Windows.INSTANCE.isFile(new Attributes(false, false, false, true))).isTrue();
    assertThat(Windows.INSTANCE.isFile(new Attributes(false, true, false, true))).isFalse();
    assertThat(Windows.INSTANCE.isFile(new Attributes(false, false, true, false))).isFalse();
    assertThat(Unix.INSTANCE.isFile(new Attributes(false, false, false, true))).isFalse();
  }

  @Test
  void ticksOfOneOrTwoTimerPeriodsAreNoStallButASleepingLaptopIs() {
    StallDetector detector = StallDetector.first(0, Windows.INSTANCE.longestTick());
    for (int tick = 0; tick < 10; tick++) {
      detector = detector.next(detector.last() + 15_625_000L * (1 + tick % 2));
    }
    assertThat(detector.stalled()).isZero();
    assertThat(detector.next(detector.last() + 500_000_000).stalled()).isGreaterThan(450_000_000);
  }

  private static byte[] cores(int... efficiencyClasses) {
    int size = 48;
    ByteBuffer all = ByteBuffer.allocate(size * efficiencyClasses.length);
    all.order(ByteOrder.LITTLE_ENDIAN);
    for (int core = 0; core < efficiencyClasses.length; core++) {
      all.putInt(core * size + 4, size).put(core * size + 9, (byte) efficiencyClasses[core]);
    }
    return all.array();
  }

  private record Attributes(
      boolean isRegularFile, boolean isDirectory, boolean isSymbolicLink, boolean isOther)
      implements BasicFileAttributes {
    @Override
    public FileTime lastModifiedTime() {
      return FileTime.fromMillis(0);
    }

    @Override
    public FileTime lastAccessTime() {
      return lastModifiedTime();
    }

    @Override
    public FileTime creationTime() {
      return lastModifiedTime();
    }

    @Override
    public long size() {
      return 0;
    }

    @Override
    public Object fileKey() {
      return this;
    }
  }
}
