/**
 * The manual's pages as the arena ships them, for the site and the starters. A page of rules is
 * fitted to one variant and set of options, and its diagrams are made from the game's own code.
 */
package kingmaker.arena.bot.manual;
