/**
 * Bots as programs: how they are unpacked ({@code submission}), built ({@code build}), isolated
 * ({@code sandbox}) and run ({@code process}). Nothing here plays a game.
 */
package kingmaker.arena.bot;
