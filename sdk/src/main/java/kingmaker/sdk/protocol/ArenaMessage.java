package kingmaker.sdk.protocol;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** One line from the arena to a bot. */
public sealed interface ArenaMessage {
  /**
   * Greets a new process, which answers {@link BotMessage.Ready}.
   *
   * @param protocol the version of the protocol
   */
  record Hello(int protocol) implements ArenaMessage {}

  /**
   * Begins a game.
   *
   * @param game the game's id
   * @param variant the variant's name
   * @param options the game's options that are on or off, by name
   * @param players the number of seats
   * @param seat the bot's seat, from 0
   * @param seed this seat's own seed
   * @param maxPlies after how many plies the game is drawn, opening moves included
   * @param position where the record starts, before any opening moves, as this seat sees it
   * @param numbers the game's options that are whole numbers, by name
   * @param params the bot's own parameters, by name; empty if it declares none
   */
  record Start(
      String game,
      String variant,
      Map<String, Boolean> options,
      int players,
      int seat,
      long seed,
      int maxPlies,
      String position,
      Map<String, Integer> numbers,
      Map<String, Double> params)
      implements ArenaMessage {
    /** Copies the options. */
    public Start {
      options = Map.copyOf(options);
      numbers = Map.copyOf(numbers);
      params = Map.copyOf(params);
    }

    /** Begins a game for a bot that has no parameters. */
    public Start(
        String game,
        String variant,
        Map<String, Boolean> options,
        int players,
        int seat,
        long seed,
        int maxPlies,
        String position,
        Map<String, Integer> numbers) {
      this(game, variant, options, players, seat, seed, maxPlies, position, numbers, Map.of());
    }

    /** Begins a game that has no whole-number options, for a bot that has no parameters. */
    public Start(
        String game,
        String variant,
        Map<String, Boolean> options,
        int players,
        int seat,
        long seed,
        int maxPlies,
        String position) {
      this(game, variant, options, players, seat, seed, maxPlies, position, Map.of());
    }
  }

  /**
   * Asks for a {@link BotMessage.Move}.
   *
   * @param id the number that the answer echoes
   * @param moves every move since the bot was last told, its own included, as this seat sees them
   * @param position the position after those moves, as this seat sees it
   * @param legal the legal moves, sorted as text
   * @param timeMs the most that this move may take; with a time bank, what the bank holds
   * @param incrementMs what the bank gains after the move; empty if there is no bank
   * @param nodes how many positions the move may search; empty if there is no node budget
   */
  record MoveRequest(
      long id,
      List<String> moves,
      String position,
      List<String> legal,
      long timeMs,
      OptionalLong incrementMs,
      OptionalLong nodes)
      implements ArenaMessage {
    /** Copies the lists. */
    public MoveRequest {
      moves = List.copyOf(moves);
      legal = List.copyOf(legal);
    }

    /** Asks for a move that has no node budget. */
    public MoveRequest(
        long id,
        List<String> moves,
        String position,
        List<String> legal,
        long timeMs,
        OptionalLong incrementMs) {
      this(id, moves, position, legal, timeMs, incrementMs, OptionalLong.empty());
    }
  }

  /**
   * Ends a game. The process may be kept for another.
   *
   * @param moves every move since the bot was last told
   * @param ranks by seat; 1 is best, and ties share a rank
   * @param reason the ending's name
   * @param scores by seat; empty if the game has none
   */
  record End(List<String> moves, List<Integer> ranks, String reason, List<Double> scores)
      implements ArenaMessage {
    /** Copies the lists. */
    public End {
      moves = List.copyOf(moves);
      ranks = List.copyOf(ranks);
      scores = List.copyOf(scores);
    }

    /** Ends a game that has no scores. */
    public End(List<String> moves, List<Integer> ranks, String reason) {
      this(moves, ranks, reason, List.of());
    }
  }

  /** Tells the process to exit. */
  record Quit() implements ArenaMessage {}
}
