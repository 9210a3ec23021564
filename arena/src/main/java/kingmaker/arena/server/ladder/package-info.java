/**
 * The server's background work: checking uploads, playing the ladder, challenges and the final, and
 * keeping the leaderboards current. It finds its work in the database, so it continues after a
 * restart. It also hosts games between a person and a bot.
 */
package kingmaker.arena.server.ladder;
