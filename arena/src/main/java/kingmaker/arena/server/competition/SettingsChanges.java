package kingmaker.arena.server.competition;

import java.util.List;
import kingmaker.arena.match.records.GameConditions;

/** Refuses the changes of settings that would make stored results untrue. */
final class SettingsChanges {
  private static final String UPLOADED = " cannot change now that bots have been uploaded.";
  private static final String BEGUN = " cannot change now that the final has begun.";

  private SettingsChanges() {}

  static void requireSamePlay(CompetitionSettings was, CompetitionSettings now) {
    GameConditions before = was.fixedSettings().conditions();
    GameConditions after = now.fixedSettings().conditions();
    same(before.game(), after.game(), "game", "The game" + UPLOADED);
    same(before.variant(), after.variant(), "variant", "The variant" + UPLOADED);
    same(before.players(), after.players(), "players", "The number of players" + UPLOADED);
    same(before.options(), after.options(), "options", "The game's options" + UPLOADED);
    same(before.maxPlies(), after.maxPlies(), "max_plies", "The length of a game" + UPLOADED);
    same(before.time(), after.time(), "move_ms", "The clock" + UPLOADED);
    same(openings(was), openings(now), "opening_plies", "The openings" + UPLOADED);
    same(
        was.play().settings(), now.play().settings(), "memory_mb", "The limits on bots" + UPLOADED);
    for (CompetitionSettings.StaffBot bot : was.staff()) {
      if (!now.staff().contains(bot)) {
        throw new Refusal.Invalid(
            "staff", "The staff bot \"" + bot.name() + "\"" + UPLOADED + " You can add another.");
      }
    }
  }

  /** Thresholds may still be corrected, since they only read the games. */
  static void requireSameFinal(CompetitionSettings was, CompetitionSettings now) {
    same(was.deadline().instant(), now.deadline().instant(), "deadline", "The deadline" + BEGUN);
    same(was.finalFormat(), now.finalFormat(), "format", "The format" + BEGUN);
    for (String field : List.of("rounds", "games_per_bot")) {
      same(
          new FormValues(was.form()).text(field),
          new FormValues(now.form()).text(field),
          field,
          "Its length" + BEGUN);
    }
    same(was.staff(), now.staff(), "staff", "The staff bots" + BEGUN);
    same(was.gradingRounds(), now.gradingRounds(), "grading_rounds", "The grading rounds" + BEGUN);
    same(
        was.thresholds().isEmpty(),
        now.thresholds().isEmpty(),
        "grade",
        "Whether there are grades" + BEGUN);
  }

  private static List<Object> openings(CompetitionSettings settings) {
    return List.of(
        settings.fixedSettings().openingPlies(), settings.fixedSettings().book() == null);
  }

  private static void same(Object was, Object now, String field, String message) {
    if (!was.equals(now)) {
      throw new Refusal.Invalid(field, message);
    }
  }
}
