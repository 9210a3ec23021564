/**
 * Checks that the packaged jar still does what release 1.0.0 did. The tests use only the command
 * line and HTTP. Their data is in {@code src/test/resources/release}.
 */
package kingmaker.arena.compatibility;
