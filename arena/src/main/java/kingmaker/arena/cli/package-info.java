/**
 * The command line, built on picocli. Each command is a small class that reads its options and
 * calls the packages below. {@code Commands} lists them, and {@code Main} turns failures into
 * messages and exit statuses.
 */
package kingmaker.arena.cli;
