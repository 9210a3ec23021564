/**
 * One game: playing it ({@code referee}), where it starts ({@code openings}), its record ({@code
 * records}), and looking at it afterwards ({@code replay}, {@code analysis}). Nothing here knows a
 * schedule or a database. The rules of the games are in the SDK.
 */
package kingmaker.arena.match;
