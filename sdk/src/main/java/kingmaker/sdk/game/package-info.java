/**
 * What all games have in common. A {@link kingmaker.sdk.game.Game} describes a game, {@link
 * kingmaker.sdk.game.Rules} selects its variant and options, and a {@link kingmaker.sdk.game.State}
 * is one immutable position. The referee and the bots use the same rules.
 */
package kingmaker.sdk.game;
