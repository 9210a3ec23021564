/**
 * The database, on SQLite or PostgreSQL: connections, migrations, a class for each table, the job
 * queue, backups and copies. No other package contains SQL. Start at {@code Database}.
 */
package kingmaker.arena.store;
