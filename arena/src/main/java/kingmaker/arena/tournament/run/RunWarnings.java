package kingmaker.arena.tournament.run;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameObserver;

/** Tells the user what goes wrong in a run as it happens, but each kind of thing only once. */
final class RunWarnings implements GameObserver {
  private final RunListener listener;
  private final Set<String> said = ConcurrentHashMap.newKeySet();

  RunWarnings(RunListener listener) {
    this.listener = listener;
  }

  RunListener listener() {
    return listener;
  }

  @Override
  public void failedToStart(Player bot, String detail) {
    if (said.add("start " + bot.name())) {
      listener.warning(
          bot.name() + " cannot start, and loses its games while that lasts: " + detail);
    }
  }

  void forfeits(GameRecord game) {
    for (Forfeit forfeit : game.forfeits()) {
      String name = game.fixture().players().get(forfeit.seat()).name();
      if (forfeit.stage() != Forfeit.Stage.TURN) {
        failedToStart(game.fixture().players().get(forfeit.seat()), forfeit.detail());
      } else if (said.add(forfeit.cause() + " " + name)) {
        listener.warning(
            "%s forfeits game %s (%s): %s"
                .formatted(name, game.fixture().id(), forfeit.cause(), forfeit.detail()));
      }
    }
  }

  void openingsRanOut() {
    if (said.add("openings")) {
      listener.warning(
          "the openings have run out, so groups now repeat theirs. Bots that always play alike"
              + " add nothing from here: use a bigger book, or more opening_plies.");
    }
  }

  void coresShared() {
    if (said.add("cores")) {
      listener.warning(
          "another arena is using these cores too, so bots get less than a core each. Wait for it,"
              + " or lower concurrency.");
    }
  }
}
