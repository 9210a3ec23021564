/**
 * Helpers that know nothing of bots or tournaments: reading what users write ({@code input}),
 * printing text safely ({@code text}), and cancelling work ({@code concurrent}).
 */
package kingmaker.arena.util;
