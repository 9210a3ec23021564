package kingmaker.arena.config;

import java.util.List;
import kingmaker.arena.match.referee.Venue;
import kingmaker.arena.tournament.run.Terms;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** The keys of a tournament file that say how games are played, for those who have no file. */
public record PlayKeys(Rules rules, Terms terms, Venue.Settings settings) {
  public static PlayKeys read(TomlSection keys, Games games) {
    Rules rules = TermsKeys.rules(keys, games);
    Terms terms = TermsKeys.terms(keys, rules);
    return new PlayKeys(rules, terms, VenueKeys.settings(keys, terms.ponder(), false, List.of()));
  }
}
