package kingmaker.arena.tournament.run;

/**
 * An entrant that is one kept version of a bot. It is stored as JSON with {@link RunSettings}.
 *
 * @param bot the bot's name in the tournament file
 * @param number counts the bot's versions from 1
 * @param entrant the name under which this version plays
 * @param date the day on which it was first entered
 */
public record BotVersion(String bot, int number, String entrant, String date) {}
