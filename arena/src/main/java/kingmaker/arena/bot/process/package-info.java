/**
 * Runs child processes: launching, pipes, deadlines, pausing, pinning to cores, resource limits and
 * clean-up. It knows no game and no protocol. Start at {@code Supervisor} and {@code ChildProcess}.
 */
package kingmaker.arena.bot.process;
