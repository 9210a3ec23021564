package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.Abandoned;
import kingmaker.arena.match.referee.Contestant;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Observer;
import kingmaker.arena.match.referee.Table;
import kingmaker.arena.match.referee.Venue;
import kingmaker.arena.server.competition.Setup;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.sdk.game.State;

/** Plays blocks on one of the server's cores, unless that is needed for something else. */
record CorePitch(Database database, Stable stable, GameCores cores, Cores core) implements Pitch {
  @Override
  public Optional<Played> play(Match match) {
    // Any build is done here, before the core is taken.
    Map<Player, Contestant> bots = new HashMap<>();
    for (Entry bot : match.group()) {
      bots.put(
          bot.player(),
          Contestant.of(
              bot.player(), stable.proven(match.setup().settings(), bot), bot.freshProcess()));
    }
    Optional<Played> played = play(match.setup(), match.games(), bots);
    played.ifPresent(block -> database.atomically(() -> match.store().accept(block.games())));
    return played;
  }

  private Optional<Played> play(Setup setup, List<GameSpec> specs, Map<Player, Contestant> bots) {
    State start = setup.rules().start();
    // The venue's watchdog is started on the game's core, so it sees that core's pauses.
    try (GameCores.Claim claim = cores.claim(core, GameCores.Use.LADDER);
        Venue venue = new Venue(setup.settings(), core, new Observer() {});
        Table table = venue.newTable(bots.size())) {
      claim.whenRevoked(venue::close);
      long began = System.nanoTime();
      List<PlayedGame> games = new ArrayList<>();
      for (GameSpec spec : specs) {
        games.add(
            table.play(spec, start, spec.fixture().players().stream().map(bots::get).toList()));
      }
      return Optional.of(new Played(games, (System.nanoTime() - began) / 1e9));
    } catch (Abandoned revoked) {
      return Optional.empty();
    }
  }
}
