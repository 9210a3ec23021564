package kingmaker.arena.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.tournament.run.BlockRequest;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.PlayedBlock;
import kingmaker.arena.tournament.run.RunContext;

/** Makes up a result for each game of a tournament, and launches no bot. */
public final class FakeExecutor implements GameExecutor {
  /** The games that it was given, in order. */
  public final List<Fixture> played = new ArrayList<>();

  private final Function<GameSpec, PlayedGame> result;
  private final int mostBlocks;

  public FakeExecutor() {
    this(FakeGames::won, Integer.MAX_VALUE);
  }

  /** Makes one that cancels the run after this many blocks. */
  public FakeExecutor(Function<GameSpec, PlayedGame> result, int mostBlocks) {
    this.result = result;
    this.mostBlocks = mostBlocks;
  }

  @Override
  public void play(RunContext run) {
    int blocks = 0;
    do {
      for (List<GameSpec> block = run.nextBlock(); !block.isEmpty(); block = run.nextBlock()) {
        if (blocks++ == mostBlocks) {
          run.cancellation().cancel();
          return;
        }
        block.forEach(game -> played.add(game.fixture()));
        run.store(block.stream().map(result).toList(), () -> {});
      }
    } while (run.advance());
  }

  @Override
  public Optional<PlayedBlock> play(BlockRequest block) {
    throw new UnsupportedOperationException("it plays tournaments only");
  }
}
