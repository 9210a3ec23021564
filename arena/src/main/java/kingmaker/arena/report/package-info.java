/**
 * Files that are written for people from a tournament's stored games: the static site ({@code
 * site}), and grades with feedback ({@code grading}).
 */
package kingmaker.arena.report;
