package kingmaker.sdk.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.protocol.ArenaMessage;
import kingmaker.sdk.protocol.BotMessage;
import kingmaker.sdk.protocol.Wire;
import org.jspecify.annotations.Nullable;

/** Turns the arena's lines into calls on a bot, and its answers into lines. */
final class ProtocolLoop {
  private static final String REHEARSAL_TURN =
      "{\"type\":\"turn\",\"id\":0,\"moves\":[],\"position\":\"\",\"legal\":[\"\"],\"time_ms\":1}";

  private final Bot bot;
  private final BufferedReader in;
  private final OutputStream out;
  private final Set<String> rehearsedGames = new HashSet<>();
  private @Nullable Seat seat;

  ProtocolLoop(Bot bot, InputStream in, OutputStream out) {
    this.bot = bot;
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
  }

  /** Returns on {@code quit} or at the end of the input. */
  void run() throws IOException {
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      long received = System.nanoTime();
      ArenaMessage message = Wire.read(line).orElse(null);
      if (message instanceof ArenaMessage.MoveRequest request) {
        send(answer(request, received));
      } else if (message instanceof ArenaMessage.Hello) {
        send(new BotMessage.Ready(true));
      } else if (message instanceof ArenaMessage.Start start) {
        begin(GameSetup.of(start));
        send(new BotMessage.Ready(false));
      } else if (message instanceof ArenaMessage.End end) {
        seat = null;
        bot.gameEnded(new Outcome(end.ranks(), end.reason(), end.scores()));
      } else if (message instanceof ArenaMessage.Quit) {
        return;
      }
    }
  }

  private void begin(GameSetup setup) {
    if (rehearsedGames.add(setup.gameId())) {
      rehearse(setup);
    }
    seat = new Seat(setup);
    bot.gameStarted(setup);
  }

  private BotMessage answer(ArenaMessage.MoveRequest request, long received) {
    if (seat == null) {
      throw new IllegalStateException("a \"turn\" came with no \"start\" before it");
    }
    Turn turn = seat.turn(request, received);
    return new BotMessage.Move(request.id(), turn.askFor(bot), turn.notes());
  }

  /**
   * Processes a dummy turn without the bot, so that the classes needed are loaded off the clock.
   */
  private static void rehearse(GameSetup setup) {
    var blank = (ArenaMessage.MoveRequest) Wire.read(REHEARSAL_TURN).orElseThrow();
    List<String> moves = List.of();
    String position = "";
    if (setup.hasState()) {
      position = setup.start().position();
      if (!setup.start().isOver()) {
        moves = setup.start().legalMoves().subList(0, 1);
        position = setup.start().play(moves.get(0)).position();
      }
    }
    var request =
        new ArenaMessage.MoveRequest(0, moves, position, blank.legal(), 1, blank.incrementMs());
    Turn turn = new Seat(setup).turn(request, System.nanoTime());
    turn.info("whole", turn.random().nextInt());
    turn.info("fraction", turn.random().nextDouble());
    turn.info("flag", turn.deadline().passed());
    Wire.write(new BotMessage.Move(0, "", turn.notes()));
  }

  private void send(BotMessage message) throws IOException {
    out.write(Wire.write(message).concat("\n").getBytes(UTF_8));
    out.flush();
  }
}
