package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.format.RoundRobin;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.sdk.game.Rules;

/**
 * A competition's settings, converted to what the tournament runner takes.
 *
 * @param allStaff the staff bots that can play, hidden ones included
 */
public record CompetitionSetup(
    Competition competition,
    Rules rules,
    FixedSettings fixedSettings,
    BotRuntime.Settings settings,
    List<Entry> allStaff) {

  static CompetitionSetup of(
      Competition competition, FixedSettings fixedSettings, Optional<SandboxPolicy> sandbox) {
    CompetitionSettings chosen = competition.settings();
    return new CompetitionSetup(
        competition,
        chosen.rules(),
        fixedSettings,
        chosen.play().settings().withSandbox(sandbox),
        chosen.staff().stream()
            .filter(bot -> !bot.isUploaded())
            .map(CompetitionSettings.StaffBot::entry)
            .toList());
  }

  /**
   * Returns this setup with the organiser's uploaded staff bots, each in its place in the settings.
   */
  public CompetitionSetup withUploadedStaff(List<Entry> uploaded) {
    List<String> order =
        competition.settings().staff().stream().map(CompetitionSettings.StaffBot::name).toList();
    List<Entry> all =
        Stream.concat(allStaff.stream(), uploaded.stream())
            .sorted(Comparator.comparingInt(bot -> order.indexOf(bot.name())))
            .toList();
    return new CompetitionSetup(competition, rules, fixedSettings, settings, all);
  }

  /** Returns the staff bots of the ladder and of challenges, which are not hidden. */
  public List<Entry> staff() {
    Set<String> hidden = competition.settings().hiddenNames();
    return allStaff.stream().filter(bot -> !hidden.contains(bot.name())).toList();
  }

  /**
   * Returns the run settings to store with the ladder and the challenges, which no format
   * schedules.
   */
  public RunSettings plan() {
    return new RunSettings(new RoundRobin(1), scoring());
  }

  /**
   * Returns the final, unless there are too few bots for a game. Staff bots take part in a
   * gauntlet, and where the teams alone cannot fill a game.
   *
   * @param teams the finalists, best seed first; give the same order when resuming
   */
  public Optional<Tournament> finalTournament(List<Entry> teams) {
    CompetitionSettings chosen = competition.settings();
    List<Entry> entries = new ArrayList<>(teams);
    if (chosen.finalFormat().equals("gauntlet") || teams.size() < rules.players()) {
      entries.addAll(staff());
    }
    if (teams.isEmpty() || entries.size() < rules.players()) {
      return Optional.empty();
    }
    Participants field = new Participants(names(entries), rules.players(), fixedSettings.seed());
    RatingOptions.Order order = FinalFormat.order(new FormValues(chosen.form()), rules);
    RunSettings plan =
        new RunSettings(FinalFormat.of(chosen, field, names(teams)), scoring().withOrder(order));
    return Optional.of(tournament(Stage.FINAL, fixedSettings, plan, entries));
  }

  /**
   * Returns the games that marks come from, if there are thresholds: each team against all staff
   * bots, from the same openings.
   *
   * @param extraRounds by the name of the team
   */
  public Optional<Tournament> gradingTournament(
      List<Entry> teams, Map<String, Integer> extraRounds) {
    CompetitionSettings chosen = competition.settings();
    if (chosen.thresholds().isEmpty() || teams.isEmpty()) {
      return Optional.empty();
    }
    List<Entry> entries = new ArrayList<>(allStaff);
    entries.addAll(teams);
    FixedSettings alike = fixedSettings.withSameOpenings(true);
    List<Classroom.HandIn> handIns =
        teams.stream().map(team -> new Classroom.HandIn(team.name(), "", "", "", "")).toList();
    RunSettings plan =
        new RunSettings(
            new Gauntlet(names(teams), chosen.gradingRounds(), extraRounds),
            scoring(),
            chosen.classroom(handIns));
    return Optional.of(tournament(Stage.GRADING, alike, plan, entries));
  }

  private RatingOptions scoring() {
    return RatingOptions.defaults().withRateBy(competition.settings().rateBy());
  }

  private Tournament tournament(
      Stage stage, FixedSettings played, RunSettings plan, List<Entry> entries) {
    return new Tournament(
        competition.tournament(stage), rules, played, plan, entries, settings, OptionalInt.empty());
  }

  private static List<String> names(List<Entry> entries) {
    return entries.stream().map(Entry::name).toList();
  }
}
