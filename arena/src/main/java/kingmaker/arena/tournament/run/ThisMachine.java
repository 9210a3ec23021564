package kingmaker.arena.tournament.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.Contestant;
import kingmaker.arena.match.referee.Venue;

/**
 * Plays games at tables of this machine. The calling thread does the storing.
 *
 * @param gameJars added games, for the bots' class path
 */
public record ThisMachine(Capacity capacity, List<Path> gameJars) implements Grounds {
  @Override
  public void play(Docket docket) {
    Tournament tournament = docket.tournament();
    Cancellation cancellation = docket.cancellation();
    int count = docket.estimate(capacity.concurrency());
    capacity.warnings().forEach(docket.listener()::warning);

    Map<Player, Contestant> contestants = cancellation.interrupting(() -> prepare(docket));
    Dispatcher dispatcher = new Dispatcher(docket.agenda(), count);
    Venue venue = new Venue(tournament.settings(), capacity.cores(), docket.remarks());
    Tables tables = new Tables(venue, dispatcher, tournament.start(), contestants);
    Runnable stop =
        () -> {
          dispatcher.stop();
          venue.close();
        };
    try {
      cancellation.whenCancelled(stop);
      docket.begin();
      tables.open(count, capacity.overbooked() ? () -> {} : docket.remarks()::coresShared);
      for (List<PlayedGame> group; (group = dispatcher.collect()) != null; ) {
        if (!group.isEmpty()) {
          docket.listener().status(dispatcher.stored(docket.write(group, () -> {})));
        }
      }
    } finally {
      stop.run();
      tables.await();
    }
    tables.rethrowFailure();
  }

  private Map<Player, Contestant> prepare(Docket docket) {
    Preparation preparation =
        new Preparation(docket.tournament().settings(), gameJars, docket.listener()::notice);
    Map<Player, Contestant> contestants = new HashMap<>();
    for (Entry entry : docket.tournament().entries()) {
      if (docket.cancellation().isCancelled()) {
        break;
      }
      Player player = entry.player();
      try {
        contestants.put(player, preparation.prepare(entry));
      } catch (NotRunnableException e) {
        String reason = String.valueOf(e.getMessage());
        docket.remarks().failedToStart(player, reason);
        contestants.put(player, Contestant.unrunnable(player, reason));
      }
    }
    return contestants;
  }
}
