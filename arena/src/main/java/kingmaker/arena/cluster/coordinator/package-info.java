/**
 * The side of a distributed run that owns the tournament. It publishes bots and blocks of games as
 * jobs, collects the workers' results, and reports why games are waiting. It plays no game itself.
 */
package kingmaker.arena.cluster.coordinator;
