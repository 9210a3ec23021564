package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;
import static kingmaker.sdk.testing.ContractViolation.requireEqual;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;
import org.jspecify.annotations.Nullable;

/** The random games under one choice of rules. */
final class Playouts {
  private static final int CHECKED_POSITIONS = 500;
  private static final int PLIES_TO_FIND_AN_ENDING = 200_000;
  private static final int PLIES_BEFORE_STARTING_AGAIN = 20_000;
  private static final int STARTS = 10;
  private static final int POSITIONS_PER_RESIGNATION = 10;

  private final Rules rules;
  private final long seed;
  private final Random random;
  private final PositionChecks positions;
  private final MoveChecks moves;
  private final SecrecyChecks secrecy;
  private String place = "before the first position";
  private int checked;

  Playouts(Rules rules, long seed) {
    this.rules = rules;
    this.seed = seed;
    random = new Random(seed);
    positions = new PositionChecks(rules);
    moves = new MoveChecks(random);
    secrecy = new SecrecyChecks(rules, random);
  }

  /** Returns the traits of secrecy that the games made use of. */
  Set<Trait> run() {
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
      place = "all positions";
      secrecy.finish();
      return secrecy.used();
    } catch (ContractViolation e) {
      throw new AssertionError(placed(e.getMessage()));
    } catch (GameFailedException e) {
      throw new AssertionError("%s, seed %s: %s".formatted(rules, seed, e.getMessage()), e);
    } catch (RuntimeException e) {
      throw new AssertionError(placed("the game threw " + e), e);
    }
  }

  private String placed(@Nullable String fault) {
    return "%s, seed %s, %s: %s".formatted(rules, seed, place, fault);
  }

  private void checkStart() {
    State start = at(rules.start());
    requireEqual(start.ply(), 0, "ply() at the start");
    require(!start.isOver(), "the game must not be over at the start");
    require(!start.isMidRound(), "the game must not start in the middle of a round");
    for (int again = 0; again < STARTS; again++) {
      String next = rules.start().position();
      require(
          next.equals(start.position()),
          "the next start is \"%s\". %s".formatted(next, MoveChecks.NO_RANDOMNESS));
    }
    positions.checkMalformedTexts(start.position());
  }

  private void playOneGame(int maxPlies) {
    State state = check(rules.start());
    while (!state.isOver() && state.ply() < maxPlies) {
      if (state.seat() != State.CHANCE && random.nextInt(POSITIONS_PER_RESIGNATION) == 0) {
        resignToTheEnd(state);
      }
      secrecy.check(at(state));
      State next = anyMove(state);
      requireEqual(next.ply(), state.ply() + 1, "ply() after a move");
      state = check(next);
    }
  }

  /** Chance moves are equally likely here, so that rare ones are tried too. */
  private State anyMove(State state) {
    List<String> legal = state.legalMoves();
    return state.play(legal.get(random.nextInt(legal.size())));
  }

  private void resignToTheEnd(State from) {
    State state = from;
    Set<Integer> resigned = new HashSet<>();
    int last = state.seat();
    while (!state.isOver()) {
      if (state.seat() == State.CHANCE) {
        require(
            state.ply() - from.ply() < PLIES_BEFORE_STARTING_AGAIN,
            "chance moves must not go on for ever");
        state = at(anyMove(state));
        continue;
      }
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
