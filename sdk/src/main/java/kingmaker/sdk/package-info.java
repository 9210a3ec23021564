/**
 * The library for authors of Java bots and of added games. To write a bot, start at {@link
 * kingmaker.sdk.bot.Bot}. To write a game, start at {@link kingmaker.sdk.game.Game}. Its only
 * dependency is Gson.
 */
package kingmaker.sdk;
