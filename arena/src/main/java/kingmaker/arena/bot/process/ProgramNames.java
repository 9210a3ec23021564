package kingmaker.arena.bot.process;

import java.util.List;

/**
 * How a system names programs, and where it looks for them.
 *
 * @param folders where a name is looked up, in order
 * @param endings the endings that make a file a program. If there are none, its permissions decide
 * @param compiledEnding what a compiler adds to the name of the program that it writes
 * @param python the names of the Python 3 interpreter, best first
 */
public record ProgramNames(
    List<String> folders, List<String> endings, String compiledEnding, List<String> python) {}
