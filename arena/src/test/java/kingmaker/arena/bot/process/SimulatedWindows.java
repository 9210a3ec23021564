package kingmaker.arena.bot.process;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;

/**
 * The arena's code for Windows, over pipes and a timer that behave as Microsoft documents. Wine
 * shows neither behaviour. Processes are started and killed by the real system.
 */
final class SimulatedWindows implements OperatingSystem {
  private static final long TIMER_PERIOD = 15_625_000;

  private final OperatingSystem real = OperatingSystem.current();

  /** Every call on a pipe waits for the one before it, even for a read that is blocked. */
  private record SynchronousPipe(OutputPipe pipe) implements OutputPipe {
    @Override
    public synchronized boolean read(ByteBuffer into) throws IOException {
      return pipe.read(into);
    }

    @Override
    public synchronized boolean hasData() {
      return pipe.hasData();
    }

    @Override
    public synchronized void close() throws IOException {
      pipe.close();
    }
  }

  @Override
  public OutputPipe shareable(OutputPipe pipe) {
    return Windows.INSTANCE.shareable(new SynchronousPipe(pipe));
  }

  @Override
  public boolean closingUnblocks() {
    return Windows.INSTANCE.closingUnblocks();
  }

  /** The worst case, where a finer timer is refused: a sleep ends at the next timer interrupt. */
  @Override
  public void sleepOneTick() {
    Windows.INSTANCE.sleepOneTick();
    LockSupport.parkNanos(TIMER_PERIOD - Math.floorMod(System.nanoTime(), TIMER_PERIOD));
  }

  @Override
  public long longestTick() {
    return Windows.INSTANCE.longestTick();
  }

  @Override
  public ProgramNames programNames() {
    return real.programNames();
  }

  @Override
  public List<String> newGroupPrefix() {
    return real.newGroupPrefix();
  }

  @Override
  public ProcessTree track(ProcessHandle leader, Optional<String> mark) {
    return real.track(leader, mark);
  }

  @Override
  public OptionalInt performanceCores() {
    return real.performanceCores();
  }

  @Override
  public void useUtf8InTerminal() {
    real.useUtf8InTerminal();
  }

  @Override
  public boolean isFile(BasicFileAttributes attributes) {
    return real.isFile(attributes);
  }
}
