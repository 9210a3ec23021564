/**
 * Plays games on other machines, through a shared PostgreSQL database. This package holds what is
 * sent: a {@code Job} and the bots' files. {@code coordinator} publishes jobs, and {@code worker}
 * plays them.
 */
package kingmaker.arena.cluster;
