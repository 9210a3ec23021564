package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/**
 * Looks for leaks. It plays different moves that a seat should not be able to tell apart, and
 * compares all that the seat is then shown.
 */
final class SecrecyChecks {
  private static final int ALTERNATIVES = 4;
  private static final int FOLLOWED_PLIES = 6;

  /**
   * A seat may learn something of another's hidden move, such as who won a bid. That is a leak only
   * if it learns the whole move in at least this many cases, and in every case.
   */
  private static final int ENOUGH_CASES = 10;

  private final Rules rules;
  private final Random random;
  private int hiddenMoves;
  private int identifiedMoves;
  private String identifiedExample = "";
  private boolean anyMidRound;
  private boolean anythingHidden;

  SecrecyChecks(Rules rules, Random random) {
    this.rules = rules;
    this.random = random;
  }

  /** Checks a position in which the game goes on. */
  void check(State state) {
    require(
        !state.isMidRound() || rules.has(Trait.SIMULTANEOUS_MOVES),
        "a position in the middle of a round needs the trait " + Trait.SIMULTANEOUS_MOVES);
    anyMidRound |= state.isMidRound();
    if (!rules.has(Trait.HIDDEN_INFORMATION)) {
      for (int seat = 0; seat < state.players(); seat++) {
        require(
            state.positionSeenBy(seat).equals(state.position()),
            "seats have views of their own, but bots get the whole position unless the game has the"
                + " trait "
                + Trait.HIDDEN_INFORMATION);
      }
    }
    if (rules.has(Trait.HIDDEN_INFORMATION) || rules.has(Trait.SIMULTANEOUS_MOVES)) {
      Map<String, State> after = alternatives(state);
      checkRound(after);
      for (int seat = 0; rules.has(Trait.HIDDEN_INFORMATION) && seat < state.players(); seat++) {
        checkViews(state, after, seat);
      }
    }
  }

  /** Checks what only all positions together can show. */
  void finish() {
    require(
        hiddenMoves < ENOUGH_CASES || identifiedMoves < hiddenMoves,
        "a leak: a seat's view of the position always gives away the other seat's hidden move. "
            + identifiedExample
            + ". Hide the move's effect in the view, or let the seat see the move");
  }

  /** Returns the traits that some position made use of. Only secrecy is looked at. */
  Set<Trait> used() {
    Set<Trait> used = new HashSet<>();
    if (anyMidRound) {
      used.add(Trait.SIMULTANEOUS_MOVES);
    }
    if (anythingHidden) {
      used.add(Trait.HIDDEN_INFORMATION);
    }
    return used;
  }

  /** Returns some moves that do not end the game, each with the position after it. */
  private Map<String, State> alternatives(State state) {
    List<String> moves = new ArrayList<>(state.legalMoves());
    Collections.shuffle(moves, random);
    Map<String, State> after = new LinkedHashMap<>();
    for (String move : moves.subList(0, Math.min(ALTERNATIVES, moves.size()))) {
      State next = state.play(move);
      if (!next.isOver()) {
        after.put(move, next);
      }
    }
    return after;
  }

  private void checkRound(Map<String, State> after) {
    List<String> moves = List.copyOf(after.keySet());
    if (moves.size() < 2) {
      return;
    }
    State one = after.get(moves.get(0));
    State other = after.get(moves.get(1));
    while (one != null && other != null && one.isMidRound() && other.isMidRound()) {
      if (one.seat() != other.seat() || !one.legalMoves().equals(other.legalMoves())) {
        throw new ContractViolation(
            "a leak: the choices later in a round depend on its earlier moves. After %s, seat %s has %s. After %s, seat %s has %s"
                .formatted(
                    moves.get(0),
                    one.seat(),
                    one.legalMoves(),
                    moves.get(1),
                    other.seat(),
                    other.legalMoves()));
      }
      String move = any(one.legalMoves());
      one = one.play(move);
      other = other.play(move);
      if (one.isOver() || other.isOver()) {
        return;
      }
    }
  }

  private void checkViews(State state, Map<String, State> after, int seat) {
    String view = state.positionSeenBy(seat);
    require(view.lines().count() == 1, "a seat's view of the position must be one line");
    anythingHidden |= !view.equals(state.position());
    List<Sighting> all = new ArrayList<>();
    after.forEach((move, next) -> all.add(new Sighting(move, state.moveSeenBy(move, seat), next)));
    all.removeIf(each -> each.next().isMidRound());
    int pairs = 0;
    int toldApart = 0;
    for (int first = 0; first < all.size(); first++) {
      for (Sighting other : all.subList(first + 1, all.size())) {
        Sighting one = all.get(first);
        boolean sameSight = one.seen().equals(other.seen());
        boolean sameView = one.view(seat).equals(other.view(seat));
        if (state.seat() == State.CHANCE) {
          checkChance(one, other, seat, sameSight, sameView);
        } else if (sameSight && state.seat() != seat) {
          pairs++;
          if (!sameView) {
            toldApart++;
            identifiedExample =
                "In \"%s\", %s".formatted(state.position(), one.against(other, seat));
          }
        }
        if (sameSight && sameView && first == 0) {
          follow(one.next(), other.next(), seat);
        }
      }
    }
    hiddenMoves += pairs > 0 ? 1 : 0;
    identifiedMoves += pairs > 0 && toldApart == pairs ? 1 : 0;
  }

  private static void checkChance(
      Sighting one, Sighting other, int seat, boolean sameSight, boolean sameView) {
    if (sameSight && !sameView) {
      throw new ContractViolation(
          "a leak: a chance move that is hidden from a seat shows in its view: "
              + one.against(other, seat)
              + ". Hide it in the view, or let the seat see as much of the move");
    }
    if (!sameSight && sameView && !one.next().position().equals(other.next().position())) {
      throw new ContractViolation(
          "a leak: a seat sees a chance move that its view hides: "
              + one.against(other, seat)
              + ". Hide the move from it too");
    }
  }

  /** Plays the same moves from two positions, for as long as a seat knows the same in both. */
  private void follow(State first, State second, int seat) {
    State one = first;
    State other = second;
    for (int ply = 0; ply < FOLLOWED_PLIES && !one.isOver() && !other.isOver(); ply++) {
      if (!one.isMidRound() && !other.isMidRound()) {
        if (!one.positionSeenBy(seat).equals(other.positionSeenBy(seat))) {
          return;
        }
        requireSame(one.boardSeenBy(seat), other.boardSeenBy(seat), "board", one, other, seat);
        requireSame(
            one.descriptionSeenBy(seat), other.descriptionSeenBy(seat), "text", one, other, seat);
      }
      if (one.seat() == seat && other.seat() == seat) {
        requireSame(one.legalMoves(), other.legalMoves(), "legal moves", one, other, seat);
      }
      List<String> common = new ArrayList<>(one.legalMoves());
      common.retainAll(new HashSet<>(other.legalMoves()));
      if (common.isEmpty() || one.seat() != other.seat()) {
        return;
      }
      String move = any(common);
      if (!one.moveSeenBy(move, seat).equals(other.moveSeenBy(move, seat))) {
        return;
      }
      one = one.play(move);
      other = other.play(move);
    }
  }

  private static void requireSame(
      Object inOne, Object inOther, String what, State one, State other, int seat) {
    if (!inOne.equals(inOther)) {
      throw new ContractViolation(
          "a leak: seat %s has the same view of \"%s\" and \"%s\", but can tell them apart by the %s that it gets"
              .formatted(seat, one.position(), other.position(), what));
    }
  }

  private String any(List<String> moves) {
    return moves.get(random.nextInt(moves.size()));
  }

  /** A move, what one seat sees of it, and the position after it. */
  private record Sighting(String move, String seen, State next) {
    String view(int seat) {
      return next.positionSeenBy(seat);
    }

    String against(Sighting other, int seat) {
      return "seat %s sees %s as %s and then \"%s\", and it sees %s as %s and then \"%s\""
          .formatted(seat, move, seen, view(seat), other.move, other.seen, other.view(seat));
    }
  }
}
