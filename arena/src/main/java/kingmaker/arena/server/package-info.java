/**
 * The competition site of the {@code serve} command. {@code web} handles HTTP, {@code ladder} does
 * the background work, and {@code competition} holds the rules that both apply. {@code client}
 * calls the site's API from another machine.
 */
package kingmaker.arena.server;
