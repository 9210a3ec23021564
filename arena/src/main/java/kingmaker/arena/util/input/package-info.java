/**
 * Reads what users write (text files, TOML, JSON and command lines), with errors that name the
 * cause and the place. It also holds the exceptions whose messages are shown to users.
 */
package kingmaker.arena.util.input;
