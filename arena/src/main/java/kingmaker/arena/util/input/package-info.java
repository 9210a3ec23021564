/**
 * Reads what users write (text files, TOML, JSON and command lines), with errors that name the
 * cause and the place. It also holds the exceptions whose messages are shown to users, and {@code
 * Json}, which converts records to and from JSON.
 */
package kingmaker.arena.util.input;
