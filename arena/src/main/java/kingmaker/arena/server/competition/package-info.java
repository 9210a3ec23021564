/**
 * The rules of a competition site: accounts, teams, settings, deadlines, uploads, quotas, and who
 * may see or change what. It knows no HTTP and plays no games.
 */
package kingmaker.arena.server.competition;
