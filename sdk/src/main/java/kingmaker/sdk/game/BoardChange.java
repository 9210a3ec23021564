package kingmaker.sdk.game;

import java.util.List;
import kingmaker.sdk.game.Board.Piece;

/**
 * How a {@link Board} differs from an earlier one.
 *
 * @param placed the pieces that are new or look different. It may have unchanged ones too
 * @param emptied the tiles that had a piece and now have none
 * @param notes all the notes of the later board
 */
public record BoardChange(List<Piece> placed, List<Integer> emptied, List<String> notes) {}
