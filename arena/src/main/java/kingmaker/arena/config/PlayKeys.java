package kingmaker.arena.config;

import java.util.List;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** The keys of a tournament file that say how games are played, for those who have no file. */
public record PlayKeys(Rules rules, FixedSettings fixedSettings, BotRuntime.Settings settings) {
  public static PlayKeys read(TomlSection keys, Games games) {
    Rules rules = FixedSettingsKeys.rules(keys, games);
    FixedSettings fixedSettings = FixedSettingsKeys.fixedSettings(keys, rules);
    return new PlayKeys(
        rules, fixedSettings, RuntimeKeys.settings(keys, fixedSettings.ponder(), false, List.of()));
  }
}
