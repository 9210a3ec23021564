/**
 * Grades a class by its games against the staff bots, and writes the grade sheet and each student's
 * feedback folder. Start at {@code Grader}.
 */
package kingmaker.arena.report.grading;
