package kingmaker.arena.match.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kingmaker.arena.match.games.GameRequest.Question;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;

/**
 * A position of a {@link FolderGame}. A move costs one request to its program. Legality, resigning
 * and the count of plies are handled here, so that the program need not.
 */
final class FolderState implements State {
  private record Explanation(Optional<String> reason) {}

  private record Sighting(String move, List<String> bySeat) {}

  private final GameProgram program;
  private final Rules rules;
  private final PositionAnswer facts;
  private final int ply;

  /** The seats that have resigned, in order. */
  private final List<Integer> resigned;

  private final boolean endedByResigning;

  /** The referee asks how a move was seen after it has played it, which needs no new request. */
  private volatile @Nullable Sighting lastPlayed;

  private volatile @Nullable ShowAnswer shown;

  FolderState(GameProgram program, Rules rules, PositionAnswer facts) {
    this(program, rules, facts, 0, List.of(), false);
  }

  private FolderState(
      GameProgram program,
      Rules rules,
      PositionAnswer facts,
      int ply,
      List<Integer> resigned,
      boolean endedByResigning) {
    this.program = program;
    this.rules = rules;
    this.facts = facts;
    this.ply = ply;
    this.resigned = resigned;
    this.endedByResigning = endedByResigning;
  }

  @Override
  public int players() {
    return rules.players();
  }

  @Override
  public int seat() {
    return facts.seat();
  }

  @Override
  public int ply() {
    return ply;
  }

  @Override
  public String position() {
    return facts.position();
  }

  @Override
  public List<String> legalMoves() {
    return endedByResigning ? List.of() : facts.legal();
  }

  @Override
  public boolean isOver() {
    return legalMoves().isEmpty();
  }

  @Override
  public Optional<String> whyIllegal(String move) {
    if (isOver()) {
      return Optional.of("the game is already over");
    }
    if (move.equals(RESIGN)
        ? seat() != CHANCE
        : Collections.binarySearch(legalMoves(), move) >= 0) {
      return Optional.empty();
    }
    return program
        .ask(request(Question.EXPLAIN).withMove(move), json -> Json.read(json, Explanation.class))
        .reason()
        .filter(reason -> !reason.isBlank())
        .or(() -> Optional.of("it is not one of the legal moves"));
  }

  @Override
  public State play(String move) {
    Optional<String> objection = whyIllegal(move);
    if (objection.isPresent()) {
      throw new RulesException(objection.get());
    }
    if (move.equals(RESIGN)) {
      return resign();
    }
    PositionAnswer next = after(move);
    if (!next.seen().isEmpty()) {
      lastPlayed = new Sighting(move, next.seen());
    }
    return new FolderState(program, rules, next, ply + 1, resigned, false);
  }

  private PositionAnswer after(String move) {
    return program.ask(
        request(Question.PLAY).withMove(move),
        json -> withoutSeats(resigned, PositionAnswer.read(json, rules, true)));
  }

  private State resign() {
    List<Integer> out = new ArrayList<>(resigned);
    out.add(seat());
    boolean oneLeft = out.size() == players() - 1;
    Optional<PositionAnswer> next =
        program.ask(
            request(Question.RESIGN),
            json ->
                json.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                        withoutSeats(
                            oneLeft ? List.of() : out, PositionAnswer.read(json, rules, false))));
    boolean ends = oneLeft || next.isEmpty();
    return new FolderState(program, rules, next.orElse(facts), ply + 1, List.copyOf(out), ends);
  }

  private static PositionAnswer withoutSeats(List<Integer> out, PositionAnswer answer) {
    if (!answer.legal().isEmpty() && out.contains(answer.seat())) {
      throw new BadInputException("seat " + answer.seat() + " has resigned, but is to move");
    }
    return answer;
  }

  @Override
  public Optional<Outcome> outcome() {
    return isOver()
        ? Optional.of(new Outcome(ranksIfDrawn(), endedByResigning ? RESIGN : facts.reason()))
        : Optional.empty();
  }

  /** Seats that resigned rank behind all others, and the first of them last. */
  @Override
  public List<Integer> ranksIfDrawn() {
    return Outcome.ranksOf(
        IntStream.range(0, players())
            .map(
                seat ->
                    resigned.contains(seat)
                        ? 2 * players() - resigned.indexOf(seat)
                        : facts.ranks().get(seat))
            .toArray());
  }

  @Override
  public long hash() {
    return MurmurHash3.hash128x64(position().getBytes(UTF_8))[0];
  }

  @Override
  public boolean repeats(State other) {
    return position().equals(other.position());
  }

  @Override
  public List<Double> chanceWeights() {
    return facts.weights();
  }

  @Override
  public List<Double> seatScores() {
    return facts.scores();
  }

  @Override
  public boolean isMidRound() {
    return facts.midRound() && !isOver();
  }

  @Override
  public String positionSeenBy(int seat) {
    return facts.views().isEmpty() ? position() : facts.views().get(seat);
  }

  @Override
  public String moveSeenBy(String move, int seat) {
    if (facts.views().isEmpty()) {
      return move;
    }
    Sighting known = lastPlayed;
    return (known != null && known.move().equals(move) ? known.bySeat() : after(move).seen())
        .get(seat);
  }

  @Override
  public Board board() {
    return shown().board();
  }

  @Override
  public String description() {
    return shown().text().orElse(position());
  }

  @Override
  public Board boardSeenBy(int seat) {
    return shownTo(seat).board();
  }

  @Override
  public String descriptionSeenBy(int seat) {
    return shownTo(seat).text().orElse(positionSeenBy(seat));
  }

  private ShowAnswer shown() {
    ShowAnswer known = shown;
    if (known == null) {
      known = show(request(Question.SHOW));
      shown = known;
    }
    return known;
  }

  private ShowAnswer shownTo(int seat) {
    return facts.views().isEmpty() ? shown() : show(request(Question.SHOW).seenBy(seat));
  }

  private ShowAnswer show(GameRequest request) {
    return program.ask(request, json -> ShowAnswer.read(json, players()));
  }

  private GameRequest request(Question type) {
    return GameRequest.of(type, rules).in(position());
  }
}
