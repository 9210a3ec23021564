/**
 * The site's pages and JSON API, built on Javalin. Every {@code Route} declares its {@code
 * Audience}, which says who may call it. Start at {@code WebServer}.
 */
package kingmaker.arena.server.web;
