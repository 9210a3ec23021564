/**
 * Writes a tournament as a static web site with standings, plots and a replay viewer. The
 * competition server reuses its plots and the viewer's data. Start at {@code Report}.
 */
package kingmaker.arena.report.site;
