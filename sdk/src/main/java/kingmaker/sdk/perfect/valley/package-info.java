/**
 * The solver of 5×5 King's Valley.
 *
 * <p>Where a piece can slide depends on which squares are taken, and not on what stands there. So a
 * position is split into its <em>shape</em>, the set of taken squares, and its <em>cast</em>, which
 * says what each piece is. A shape's casts lie side by side in the table, and one slide leads them
 * all into one other shape. The solver thus works out each slide once for thousands of positions,
 * and stays within a few kilobytes while it follows it.
 *
 * <p>A shape's pieces are numbered from 0 in the order of their squares. A position is always seen
 * from the side to move, the <em>mover</em>, so the table needs no seat.
 */
package kingmaker.sdk.perfect.valley;
