package kingmaker.arena.report.site;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** Games made without bots. */
public final class Playouts {
  private Playouts() {}

  /** Returns a game of random moves, seeded by its id. Ply n, from 1, took n milliseconds. */
  public static PlayedGame random(Rules rules, long id, int maxPlies) {
    Random random = new Random(id);
    History history = new History(rules.start(), maxPlies);
    List<Ply> plies = new ArrayList<>();
    while (history.outcome().isEmpty()) {
      List<String> legal = history.state().legalMoves();
      String move = legal.get(random.nextInt(legal.size()));
      history.play(move);
      int number = plies.size() + 1;
      plies.add(new Ply(move, 1000L * number, "{\"depth\":" + number + "}"));
    }
    List<Player> players =
        IntStream.range(0, rules.players()).mapToObj(seat -> new Player("bot" + seat, "")).toList();
    return new PlayedGame(
        new GameRecord(
            new Fixture("playouts", id, id, 1, players, Collections.nCopies(players.size(), 0)),
            GameConditions.of(rules, maxPlies, TimeControl.perMove(1000)),
            0,
            plies,
            history.outcome().orElseThrow(),
            List.of()),
        List.of());
  }

  /** Returns every position of a game, from its start. */
  public static List<State> states(Rules rules, PlayedGame game) {
    List<State> states = new ArrayList<>(List.of(rules.start()));
    game.record().moves().forEach(move -> states.add(states.get(states.size() - 1).play(move)));
    return states;
  }
}
