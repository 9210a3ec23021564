/**
 * Formats text for people: tables, boards, CSV and English phrases. It makes users' text safe to
 * print, and hides passwords.
 */
package kingmaker.arena.util.text;
