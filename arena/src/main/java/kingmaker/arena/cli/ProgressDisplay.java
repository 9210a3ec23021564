package kingmaker.arena.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import kingmaker.arena.bot.process.Posix;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.tournament.run.RunListener;
import kingmaker.arena.util.text.Printable;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Shows a run on stderr. The bar counts stored games only. A terminal sees it redrawn in place; a
 * file or pipe gets a line every few seconds.
 */
final class ProgressDisplay implements RunListener, AutoCloseable {
  private static final int WIDTH = 79;
  private static final int REDRAW_MS = 200;
  private static final int NEW_LINE_MS = 5000;

  private final Screen screen;
  private @Nullable ProgressBar bar;

  ProgressDisplay(PrintWriter err) {
    screen = new Screen(err, Posix.stderrIsTerminal());
  }

  @Override
  public void notice(String message) {
    screen.say(Printable.block(message));
  }

  @Override
  public void warning(String message) {
    screen.say("warning: " + Printable.block(message).replace("\n", "\n    "));
  }

  @Override
  public void begin(long games, long played) {
    bar = newBar("Games", games, played);
  }

  /** Shows the progress of work other than games. */
  void show(String task, long done, long all, String status) {
    if (bar == null) {
      bar = newBar(task, all, done);
    }
    bar.stepTo(done).setExtraMessage(status);
  }

  private ProgressBar newBar(String task, long all, long done) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(all)
        .startsFrom(done, Duration.ZERO)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(screen.terminal ? REDRAW_MS : NEW_LINE_MS)
        .setConsumer(screen)
        .build();
  }

  @Override
  public void stored(List<PlayedGame> games) {
    if (bar != null) {
      bar.stepBy(games.size());
    }
  }

  @Override
  public void complete() {
    if (bar != null) {
      bar.maxHint(bar.getCurrent());
    }
  }

  @Override
  public void status(String status) {
    if (bar != null) {
      bar.setExtraMessage(status);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  /** Keeps messages and the bar from writing over each other. */
  private static final class Screen implements ProgressBarConsumer {
    private final PrintWriter err;
    private final boolean terminal;
    private String shown = "";

    Screen(PrintWriter err, boolean terminal) {
      this.err = err;
      this.terminal = terminal;
    }

    synchronized void say(String message) {
      boolean covered = terminal && !shown.isEmpty();
      err.println((covered ? "\r" + " ".repeat(WIDTH) + "\r" : "") + message);
      if (covered) {
        err.print(shown);
      }
      err.flush();
    }

    @Override
    public synchronized void accept(String bar) {
      if (!bar.equals(shown)) {
        shown = bar;
        err.print(terminal ? "\r" + bar : bar.stripTrailing() + System.lineSeparator());
        err.flush();
      }
    }

    @Override
    public int getMaxRenderedLength() {
      return WIDTH;
    }

    @Override
    public synchronized void close() {
      if (terminal) {
        err.println();
      }
      shown = "";
      err.flush();
    }
  }
}
