package kuhnpoker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;

/**
 * One position.
 *
 * @param moves seat 0's card, seat 1's card, and then the bets, as far as the hand has come
 */
record Hand(List<String> moves) implements State {
  static final String UNDEALT = "-";

  private static final String LOW_TO_HIGH = "JQK";
  private static final int DEALS = 2;

  @Override
  public int players() {
    return 2;
  }

  @Override
  public int seat() {
    return ply() < DEALS ? CHANCE : ply() % 2;
  }

  @Override
  public int ply() {
    return moves.size();
  }

  @Override
  public String position() {
    return notation(card(0), card(1));
  }

  @Override
  public String positionSeenBy(int seat) {
    return notation(cardSeenBy(0, seat), cardSeenBy(1, seat));
  }

  /** The first two plies deal to seat 0 and to seat 1. Everyone sees the bets. */
  @Override
  public String moveSeenBy(String move, int seat) {
    return ply() < DEALS && ply() != seat ? HIDDEN : move;
  }

  /** The cards are equally likely, which is the default of {@link State#chanceWeights}. */
  @Override
  public List<String> legalMoves() {
    if (ply() < DEALS) {
      return List.of("J", "K", "Q").stream().filter(card -> !moves.contains(card)).toList();
    }
    if (isOver()) {
      return List.of();
    }
    return moves.contains("bet") ? List.of("call", "fold") : List.of("bet", "check");
  }

  @Override
  public Optional<String> whyIllegal(String move) {
    if (isOver()) {
      return Optional.of("the hand is already over");
    }
    return legalMoves().contains(move) || (move.equals(RESIGN) && seat() != CHANCE)
        ? Optional.empty()
        : Optional.of("the choices here are " + String.join(", ", legalMoves()));
  }

  @Override
  public State play(String move) {
    Optional<String> objection = whyIllegal(move);
    if (objection.isPresent()) {
      throw new RulesException(objection.get());
    }
    List<String> longer = new ArrayList<>(moves);
    longer.add(move);
    return new Hand(List.copyOf(longer));
  }

  @Override
  public Optional<Outcome> outcome() {
    if (isShowdown()) {
      return Optional.of(Outcome.byScores(seatScores(), "showdown"));
    }
    return isGivenUp()
        ? Optional.of(Outcome.byScores(seatScores(), moves.get(ply() - 1)))
        : Optional.empty();
  }

  /** Resigning costs as much as any hand can, so a forfeit never pays. */
  @Override
  public List<Double> seatScores() {
    if (!isShowdown() && !isGivenUp()) {
      return List.of(0.0, 0.0);
    }
    double chips = moves.contains("call") || moves.contains(RESIGN) ? 2 : 1;
    boolean firstWins =
        isShowdown() ? LOW_TO_HIGH.indexOf(card(0)) > LOW_TO_HIGH.indexOf(card(1)) : seat() == 0;
    return firstWins ? List.of(chips, -chips) : List.of(-chips, chips);
  }

  @Override
  public long hash() {
    return position().hashCode() * 0x9E3779B97F4A7C15L;
  }

  @Override
  public Board board() {
    return Board.NONE;
  }

  @Override
  public String description() {
    return table(card(0), card(1));
  }

  @Override
  public String descriptionSeenBy(int seat) {
    return table(cardSeenBy(0, seat), cardSeenBy(1, seat));
  }

  private boolean isShowdown() {
    return moves.contains("call") || bets().equals(List.of("check", "check"));
  }

  private boolean isGivenUp() {
    return moves.contains("fold") || moves.contains(RESIGN);
  }

  private List<String> bets() {
    return moves.subList(Math.min(DEALS, ply()), ply());
  }

  private String card(int owner) {
    return owner < ply() ? moves.get(owner) : UNDEALT;
  }

  private String cardSeenBy(int owner, int seat) {
    return owner == seat || owner >= ply() || isShowdown() ? card(owner) : HIDDEN;
  }

  private String notation(String first, String second) {
    return (first + " " + second + " " + String.join(" ", bets())).strip();
  }

  private String table(String first, String second) {
    return "Seat 0: [%s]   Seat 1: [%s]\nBets: %s"
        .formatted(first, second, bets().isEmpty() ? "none yet" : String.join(", ", bets()));
  }
}
