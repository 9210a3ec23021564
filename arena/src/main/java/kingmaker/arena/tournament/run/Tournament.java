package kingmaker.arena.tournament.run;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;

/**
 * A tournament as the user asks for it, checked and with every default filled in.
 *
 * @param concurrency how many games to play at once; if empty, as many as the cores play fairly
 */
public record Tournament(
    String name,
    Rules rules,
    FixedSettings fixedSettings,
    RunSettings plan,
    List<Entry> entries,
    BotRuntime.Settings settings,
    OptionalInt concurrency) {
  /**
   * Where a staff bot is hidden, each student's bot gets a new process for every game. A kept one
   * could repeat what it saw of the hidden bot in the log of a later game, which the student reads.
   */
  public Tournament {
    if (!plan.classroom().hidden().isEmpty()) {
      List<String> staff = plan.classroom().staff().stream().map(Classroom.Staff::name).toList();
      entries =
          entries.stream()
              .map(
                  bot ->
                      staff.contains(bot.name())
                          ? bot
                          : new Entry(
                              bot.name(), bot.source(), true, bot.fingerprint(), bot.limits()))
              .toList();
    }
  }

  public List<Player> roster() {
    return entries.stream().map(Entry::player).toList();
  }

  public Participants field() {
    return new Participants(
        entries.stream().map(Entry::name).toList(), rules.players(), fixedSettings.seed());
  }

  /** Returns the number of games, or the most there can be in a format that follows results. */
  public long games() {
    return plan.format().blocks(field()) * rules.players();
  }

  /** Returns the tournament with this table given to the bots that play from one. */
  public Tournament withTable(Optional<Table> table) {
    List<Entry> withTable = entries.stream().map(bot -> bot.withTable(rules, () -> table)).toList();
    return new Tournament(name, rules, fixedSettings, plan, withTable, settings, concurrency);
  }

  State start() {
    return rules.parse(fixedSettings.conditions().start());
  }

  Tournament withFixedSettings(FixedSettings stored) {
    Rules same = stored.conditions().rules(rules.game());
    return new Tournament(name, same, stored, plan, entries, settings, concurrency);
  }
}
