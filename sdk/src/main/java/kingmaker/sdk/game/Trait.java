package kingmaker.sdk.game;

import java.util.Locale;

/** What a game has beyond open moves played in turn. {@link Game#traits} declares them. */
public enum Trait {
  /** Some plies are drawn by the referee: see {@link State#CHANCE}. */
  CHANCE,
  /** Seats see only part of the game: see {@link State#positionSeenBy}. */
  HIDDEN_INFORMATION,
  /** Seats choose moves that are revealed together: see {@link State#isMidRound}. */
  SIMULTANEOUS_MOVES,
  /** Each seat ends with a score: see {@link State#seatScores}. */
  SCORES;

  /** Returns the trait in words, such as {@code hidden information}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
