package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;
import static kingmaker.sdk.testing.ContractViolation.requireEqual;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** The random games under one choice of rules. */
final class Playouts {
  private static final int CHECKED_POSITIONS = 500;
  private static final int PLIES_TO_FIND_AN_ENDING = 200_000;
  private static final int PLIES_BEFORE_STARTING_AGAIN = 20_000;
  private static final int POSITIONS_PER_RESIGNATION = 10;

  private final Rules rules;
  private final long seed;
  private final Random random;
  private final PositionChecks positions;
  private final MoveChecks moves;
  private String place = "before the first position";
  private int checked;

  Playouts(Rules rules, long seed) {
    this.rules = rules;
    this.seed = seed;
    random = new Random(seed);
    positions = new PositionChecks(rules);
    moves = new MoveChecks(random);
  }

  void run() {
    try {
      int maxPlies = rules.game().defaultMaxPlies(rules);
      int openingPlies = rules.game().defaultOpeningPlies(rules);
      require(
          openingPlies >= 0 && openingPlies < maxPlies,
          "defaultOpeningPlies() must be at least 0 and below defaultMaxPlies()");
      checkStart();
      while (checked < CHECKED_POSITIONS) {
        playOneGame(maxPlies);
      }
      check(anyEnding());
    } catch (RuntimeException e) {
      String fault = e instanceof ContractViolation ? e.getMessage() : "the game threw " + e;
      throw new AssertionError("%s, seed %s, %s: %s".formatted(rules, seed, place, fault), e);
    }
  }

  private void checkStart() {
    State start = at(rules.start());
    requireEqual(start.ply(), 0, "ply() at the start");
    require(!start.isOver(), "the game must not be over at the start");
    requireEqual(rules.start().position(), start.position(), "the next start's position()");
    positions.checkMalformedTexts(start.position());
  }

  private void playOneGame(int maxPlies) {
    State state = check(rules.start());
    while (!state.isOver() && state.ply() < maxPlies) {
      if (checked % POSITIONS_PER_RESIGNATION == 1) {
        resignToTheEnd(state);
      }
      List<String> legal = at(state).legalMoves();
      State next = state.play(legal.get(random.nextInt(legal.size())));
      requireEqual(next.ply(), state.ply() + 1, "ply() after a move");
      state = check(next);
    }
  }

  private void resignToTheEnd(State from) {
    State state = from;
    Set<Integer> resigned = new HashSet<>();
    int last = state.seat();
    while (!state.isOver()) {
      last = state.seat();
      require(resigned.add(last), "a seat that has resigned must not be to move again");
      require(state.whyIllegal(State.RESIGN).isEmpty(), "whyIllegal() must allow resigning");
      State next = state.play(State.RESIGN);
      requireEqual(next.ply(), state.ply() + 1, "ply() after resigning");
      // Notation need not show a resignation that ends the game.
      positions.check(at(next), !next.isOver());
      moves.check(next);
      state = next;
    }
    List<Integer> ranks = state.outcome().orElseThrow().ranks();
    require(resigned.size() < state.players(), "the game must end when one seat is left");
    for (int seat : resigned) {
      require(ranks.get(seat) > 1, "a seat that resigns must not rank first");
      require(ranks.get(seat) >= ranks.get(last), "a later resignation must not rank lower");
    }
  }

  /** Plays on past the move limit, since random play is slow to win some games. */
  private State anyEnding() {
    MoveList codes = new MoveList();
    State state = rules.start();
    for (int ply = 1; ply <= PLIES_TO_FIND_AN_ENDING; ply++) {
      state.generate(codes);
      if (codes.size() == 0) {
        return state;
      }
      state =
          at(
              ply % PLIES_BEFORE_STARTING_AGAIN == 0
                  ? rules.start()
                  : state.playCode(codes.get(random.nextInt(codes.size()))));
    }
    throw new ContractViolation(
        "games must end, but none did in " + PLIES_TO_FIND_AN_ENDING + " random plies");
  }

  private State check(State state) {
    positions.check(at(state), true);
    moves.check(state);
    checked++;
    return state;
  }

  private State at(State state) {
    place = "position \"" + state.position() + '"';
    return state;
  }
}
