/**
 * Runs one tournament. It compares the schedule with the stored games, has a {@code GameExecutor}
 * play the missing ones, and stores each result once. Start at {@code TournamentRun}.
 */
package kingmaker.arena.tournament.run;
