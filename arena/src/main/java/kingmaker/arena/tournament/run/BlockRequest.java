package kingmaker.arena.tournament.run;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.sdk.game.Rules;

/**
 * One block of games that belongs to no schedule, such as a ladder's.
 *
 * @param tournament where it will be stored
 * @param store stores the games. It is called inside a transaction
 * @param stillWanted is polled while the block waits for workers
 */
public record BlockRequest(
    OpenTournament tournament,
    BotRuntime.Settings settings,
    Rules rules,
    List<Entry> bots,
    List<GameSpec> games,
    Consumer<List<PlayedGame>> store,
    BooleanSupplier stillWanted) {}
