package kingmaker.arena.tournament.run;

import java.util.List;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.util.text.UserLog;

/** Is told how a run is going, from any of its threads. */
public interface RunListener extends UserLog {

  /** Play begins. Of {@code games} in all, {@code played} were stored by earlier runs. */
  void begin(long games, long played);

  /** These games are safely stored. */
  void stored(List<PlayedGame> games);

  /** The tournament is over, which in some formats takes fewer games than it began with. */
  default void complete() {}

  /** Gives a short live state of the format, such as a test's ratio, to show beside the count. */
  void status(String status);
}
