/**
 * The client behind the {@code submit} command. It packs a bot, uploads it through a server's API,
 * and fetches the verdict.
 */
package kingmaker.arena.server.client;
