package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameAbandonedException;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.sdk.game.State;

/** Plays blocks on one of the server's cores, unless that is needed for something else. */
record LocalBlockExecutor(Database database, BotCache botCache, CoreAllocator cores, Cores core)
    implements BlockExecutor {
  @Override
  public Optional<Played> play(Match match) {
    // Any build is done here, before the core is taken.
    Map<Player, PreparedBot> bots = new HashMap<>();
    for (Entry bot : match.group()) {
      bots.put(
          bot.player(),
          PreparedBot.of(
              bot.player(), botCache.proven(match.setup().settings(), bot), bot.freshProcess()));
    }
    Optional<Played> played = play(match.setup(), match.games(), bots);
    played.ifPresent(block -> database.atomically(() -> match.store().accept(block.games())));
    return played;
  }

  private Optional<Played> play(
      CompetitionSetup setup, List<GameSpec> specs, Map<Player, PreparedBot> bots) {
    State start = setup.rules().start();
    // The venue's watchdog is started on the game's core, so it sees that core's pauses.
    try (CoreAllocator.Claim claim = cores.claim(core, CoreAllocator.Use.LADDER);
        BotRuntime botRuntime = new BotRuntime(setup.settings(), core, new GameObserver() {});
        GameSlot table = botRuntime.newTable(bots.size())) {
      claim.revoked().onCancel(botRuntime::close);
      long began = System.nanoTime();
      List<PlayedGame> games = new ArrayList<>();
      for (GameSpec spec : specs) {
        games.add(
            table.play(spec, start, spec.fixture().players().stream().map(bots::get).toList()));
      }
      return Optional.of(new Played(games, (System.nanoTime() - began) / 1e9));
    } catch (GameAbandonedException revoked) {
      return Optional.empty();
    }
  }
}
