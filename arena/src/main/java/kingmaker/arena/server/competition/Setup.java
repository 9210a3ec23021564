package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.arena.bot.sandbox.Policy;
import kingmaker.arena.match.referee.Venue;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Field;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.format.RoundRobin;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.Plan;
import kingmaker.arena.tournament.run.Terms;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.sdk.game.Rules;

/**
 * A competition in the terms of the tournament runner.
 *
 * @param staff the staff bots of the ladder and of challenges; hidden ones are left out
 */
public record Setup(
    Competition competition, Rules rules, Terms terms, Venue.Settings settings, List<Entry> staff) {

  static Setup of(Competition competition, Terms terms, Optional<Policy> sandbox) {
    Settings chosen = competition.settings();
    Venue.Settings venue = chosen.play().settings();
    return new Setup(
        competition,
        chosen.rules(),
        terms,
        new Venue.Settings(
            venue.startupMs(),
            venue.limits(),
            venue.pin(),
            venue.coresPerGame(),
            venue.ponder(),
            venue.liveBots(),
            sandbox),
        chosen.visibleStaff().stream().map(Settings.StaffBot::entry).toList());
  }

  /** Returns the plan to store with the ladder and the challenges, whose games no format sets. */
  public Plan plan() {
    return new Plan(new RoundRobin(1), RatingOptions.defaults());
  }

  /**
   * Returns the final, unless there are too few bots for a game. Staff bots take part in a
   * gauntlet, and where the teams alone cannot fill a game.
   *
   * @param teams the finalists, best seed first; give the same order when resuming
   */
  public Optional<Tournament> finalTournament(List<Entry> teams) {
    Settings chosen = competition.settings();
    List<Entry> entries = new ArrayList<>(teams);
    if (chosen.finalFormat().equals("gauntlet") || teams.size() < rules.players()) {
      entries.addAll(staff);
    }
    if (teams.isEmpty() || entries.size() < rules.players()) {
      return Optional.empty();
    }
    Field field = new Field(names(entries), rules.players(), terms.seed());
    Plan plan = new Plan(FinalFormat.of(chosen, field, names(teams)), RatingOptions.defaults());
    return Optional.of(tournament(Stage.FINAL, terms, plan, entries));
  }

  /**
   * Returns the games that marks come from, if there are thresholds: each finalist against all
   * staff bots, from the same openings.
   */
  public Optional<Tournament> gradingTournament(List<Entry> teams) {
    Settings chosen = competition.settings();
    if (chosen.thresholds().isEmpty() || teams.isEmpty()) {
      return Optional.empty();
    }
    List<Entry> entries = new ArrayList<>();
    chosen.staff().forEach(bot -> entries.add(bot.entry()));
    entries.addAll(teams);
    Terms alike =
        new Terms(
            terms.conditions(),
            terms.seed(),
            terms.openingPlies(),
            terms.book(),
            true,
            terms.ponder(),
            terms.stated());
    List<Classroom.HandIn> handIns =
        teams.stream().map(team -> new Classroom.HandIn(team.name(), "", "", "", "")).toList();
    Plan plan =
        new Plan(
            new Gauntlet(names(teams), chosen.gradingRounds()),
            RatingOptions.defaults(),
            chosen.classroom(handIns));
    return Optional.of(tournament(Stage.GRADING, alike, plan, entries));
  }

  private Tournament tournament(Stage stage, Terms played, Plan plan, List<Entry> entries) {
    return new Tournament(
        competition.tournament(stage), rules, played, plan, entries, settings, OptionalInt.empty());
  }

  private static List<String> names(List<Entry> entries) {
    return entries.stream().map(Entry::name).toList();
  }
}
