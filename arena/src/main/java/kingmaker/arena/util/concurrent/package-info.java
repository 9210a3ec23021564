/** Lets one thread stop the work of others: a build, a game, a run or a whole server. */
package kingmaker.arena.util.concurrent;
