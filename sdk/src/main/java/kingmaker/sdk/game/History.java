package kingmaker.sdk.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A game in progress. It adds the endings that one position can't show: the third repetition and
 * the move limit. The referee and {@code kingmaker verify} both judge games with this class.
 */
public final class History {
  private static final int FILTER_BITS = 1 << 12;

  private final int maxPlies;
  private final Set<Trait> traits;
  private final boolean drawsByRepetition;
  private final boolean simultaneous;
  private final List<State> states = new ArrayList<>(64);
  private final List<String> moves = new ArrayList<>(64);
  private long[] hashes = new long[64];

  /** A one-hash Bloom filter of the positions seen, so that most plies need no search. */
  private final long[] filter = new long[FILTER_BITS / Long.SIZE];

  private State state;
  private Optional<Outcome> outcome;
  private int revealedPlies;

  /** Begins a game that has no traits, and that repetition draws. */
  public History(State start, int maxPlies) {
    this(Set.of(), true, start, maxPlies);
  }

  /** Begins a game that is drawn once {@code maxPlies} moves have been played from here. */
  public History(Rules rules, State start, int maxPlies) {
    this(rules.game().traits(), rules.game().drawsByRepetition(rules), start, maxPlies);
  }

  /** Begins a game of which only the declarations are known, and not the rules. */
  public History(Set<Trait> traits, boolean drawsByRepetition, State start, int maxPlies) {
    this.maxPlies = maxPlies;
    this.traits = traits;
    this.drawsByRepetition = drawsByRepetition;
    simultaneous = has(Trait.SIMULTANEOUS_MOVES);
    state = start;
    outcome = start.outcome().map(this::withScores);
    remember();
  }

  /** Returns the current position. */
  public State state() {
    return state;
  }

  /** Returns the moves so far, as a read-only view. */
  public List<String> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** Returns the result, once the game is over for any reason. */
  public Optional<Outcome> outcome() {
    return outcome;
  }

  /** Returns what a seat may know of this game, now and after later moves. */
  public SeatView view(int seat) {
    return new SeatView(this, seat);
  }

  /** Returns how often a position has come up in this game. */
  public int occurrences(State position) {
    long hash = position.hash();
    int bit = (int) hash & (FILTER_BITS - 1);
    if ((filter[bit / Long.SIZE] & (1L << bit)) == 0) {
      return 0;
    }
    int count = 0;
    for (int ply = 0; ply < states.size(); ply++) {
      if (hashes[ply] == hash && states.get(ply).repeats(position)) {
        count++;
      }
    }
    return count;
  }

  /**
   * Plays a move, or {@link State#RESIGN}.
   *
   * @throws RulesException if the move is illegal or the game is over
   */
  public void play(String move) {
    if (outcome.isPresent()) {
      throw new RulesException("the game is already over (" + outcome.get().reason() + ")");
    }
    state = state.play(move);
    moves.add(move);
    outcome = state.outcome();
    if (outcome.isEmpty() && drawsByRepetition && occurrences(state) >= 2) {
      outcome = Optional.of(new Outcome(state.ranksIfDrawn(), Outcome.REPETITION));
    } else if (outcome.isEmpty() && moves.size() >= maxPlies) {
      outcome = Optional.of(new Outcome(state.ranksIfDrawn(), Outcome.MOVE_LIMIT));
    }
    if (outcome.isPresent() && move.equals(State.RESIGN)) {
      outcome = Optional.of(new Outcome(outcome.get().ranks(), Outcome.RESIGN));
    }
    if (outcome.isPresent()) {
      outcome = Optional.of(withScores(outcome.get()));
    }
    if (!simultaneous || outcome.isPresent() || !state.isMidRound()) {
      revealedPlies = moves.size();
    }
    remember();
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  int revealedPlies() {
    return revealedPlies;
  }

  State stateAfter(int plies) {
    return states.get(plies);
  }

  private Outcome withScores(Outcome ending) {
    List<Double> scores = has(Trait.SCORES) ? state.seatScores() : List.of();
    if (has(Trait.SCORES)
        && (scores.size() != state.players() || !scores.stream().allMatch(Double::isFinite))) {
      throw new GameFailedException(
          "in position \"%s\", the game must give each of its %s seats a finite score, but gives %s"
              .formatted(state.position(), state.players(), scores));
    }
    return new Outcome(ending.ranks(), ending.reason(), scores);
  }

  private void remember() {
    if (states.size() == hashes.length) {
      hashes = Arrays.copyOf(hashes, hashes.length * 2);
    }
    long hash = state.hash();
    int bit = (int) hash & (FILTER_BITS - 1);
    filter[bit / Long.SIZE] |= 1L << bit;
    hashes[states.size()] = hash;
    states.add(state);
  }
}
