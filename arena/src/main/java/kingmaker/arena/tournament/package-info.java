/**
 * Many games. {@code format} decides who plays whom, {@code run} plays and stores the games, and
 * {@code standings} prints the result. {@code imports} reads results that were made elsewhere.
 * {@code check} and {@code interactive} play games that are not stored, through {@code session}.
 */
package kingmaker.arena.tournament;
