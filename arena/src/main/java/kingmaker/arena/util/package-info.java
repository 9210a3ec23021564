/**
 * Helpers that know nothing of bots or tournaments: reading what users write ({@code input}), and
 * printing text safely ({@code text}).
 */
package kingmaker.arena.util;
