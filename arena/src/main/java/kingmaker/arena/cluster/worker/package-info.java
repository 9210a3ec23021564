/**
 * The {@code worker} command's side of a distributed run. It takes jobs from the database, fetches
 * and builds their bots, plays the games and delivers the records. It declines a job that this
 * machine cannot play. Start at {@code Worker}.
 */
package kingmaker.arena.cluster.worker;
