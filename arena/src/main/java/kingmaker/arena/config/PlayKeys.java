package kingmaker.arena.config;

import java.util.Optional;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** The settings for how games are played, which the site's form shares with a tournament file. */
public record PlayKeys(Rules rules, FixedSettings fixedSettings, BotRuntime.Settings settings) {
  public static PlayKeys read(SettingsSource keys, Games games) {
    Rules rules = FixedSettingsKeys.rules(keys, games);
    FixedSettings fixedSettings = FixedSettingsKeys.fixedSettings(keys, rules);
    return new PlayKeys(
        rules, fixedSettings, RuntimeKeys.settings(keys, fixedSettings.ponder(), Optional.empty()));
  }
}
