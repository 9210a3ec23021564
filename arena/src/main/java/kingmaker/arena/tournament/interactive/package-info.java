/** Lets a person play against bots. These games are not stored. */
package kingmaker.arena.tournament.interactive;
