package kingmaker.arena.server.competition;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.config.RowKeys;
import kingmaker.arena.config.ScoringKeys;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.server.competition.CompetitionSettings.Quotas;
import kingmaker.arena.server.competition.CompetitionSettings.StaffBot;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.tournament.run.GradingRules.Place;
import kingmaker.sdk.game.Games;

/**
 * Reads the organiser's form, whose fields {@link FormField} lists. Settings that a tournament file
 * has too are checked by the same code as the file, in {@code config}.
 */
final class SettingsForm {
  private static final int MAX_DESCRIPTION = 10_000;
  static final String RATE_BY = "rate_by";
  static final String LOG_MB = "log_mb";
  static final int GRADING_ROUNDS = 10;

  private final FormValues form;

  private SettingsForm(Map<String, String> given) {
    Map<String, String> kept = new TreeMap<>(given);
    kept.entrySet().removeIf(f -> f.getValue().isBlank() || FormField.named(f.getKey()).isEmpty());
    form = new FormValues(Collections.unmodifiableMap(kept));
  }

  /** Ignores fields that are not settings, such as the CSRF token. */
  static CompetitionSettings read(Map<String, String> fields, Games games) {
    return new SettingsForm(fields).settings(games);
  }

  static CompetitionSettings restore(String json, Games games) {
    Map<String, String> fields = new HashMap<>();
    JsonParser.parseString(json)
        .getAsJsonObject()
        .asMap()
        .forEach((field, value) -> fields.put(field, value.getAsString()));
    CompetitionSettings settings = read(fields, games);
    if (settings.rateBy() == RateBy.RANKS || fields.containsKey(RATE_BY)) {
      return settings;
    }
    // It was stored before its game was rated by wins, and keeps its method.
    fields.put(RATE_BY, RateBy.RANKS.toString());
    return read(fields, games);
  }

  static String json(CompetitionSettings settings) {
    JsonObject json = new JsonObject();
    settings.form().forEach(json::addProperty);
    if (settings.rateBy() == RateBy.WINS) {
      json.addProperty(RATE_BY, settings.rateBy().toString());
    }
    return json.toString();
  }

  private CompetitionSettings settings(Games games) {
    String title = NameRules.line("title", form.name("title"), form.text("title"), 100);
    if (form.text("description").length() > MAX_DESCRIPTION) {
      throw form.problem(
          "description",
          "%s may have at most %s characters".formatted(form.name("description"), MAX_DESCRIPTION));
    }
    if (!form.has("game")) {
      throw form.problem("game", "Choose a game");
    }
    PlayKeys play = PlayKeys.read(form, games);
    List<StaffBot> staff = staff();
    List<Threshold> thresholds =
        form.rows("grade", "percent", "points").stream().map(row -> threshold(row, staff)).toList();
    FinalFormat.order(form, play.rules());
    int seats = play.rules().players();
    if (!thresholds.isEmpty() && staff.size() < seats - 1) {
      throw new Refusal.Invalid(
          "players",
          "For grades a team plays staff bots alone, so a game of %s needs %s of them. Add more."
              .formatted(seats, seats - 1));
    }
    return new CompetitionSettings(
        form.fields(),
        title,
        form.text("description"),
        form.bool("public").orElse(false),
        Deadline.parse("deadline", form.text("deadline"), zone()),
        play,
        quotas(),
        staff,
        thresholds,
        places(thresholds),
        (int) form.integer("grading_rounds", 1, 1000).orElse(GRADING_ROUNDS),
        LateWindow.read(form),
        FinalFormat.check(form, seats, staff),
        ScoringKeys.rateBy(form).orElse(RateBy.usualFor(play.rules())));
  }

  private List<Place> places(List<Threshold> thresholds) {
    List<FormValues> rows = form.rows("place", "top", "points");
    if (!rows.isEmpty() && thresholds.isEmpty()) {
      throw rows.get(0)
          .problem("points", "Points for a place are added to a grade, so add a threshold too");
    }
    return rows.stream().map(RowKeys::place).toList();
  }

  private ZoneId zone() {
    String given = form.has("zone") ? form.text("zone") : "UTC";
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(given::equalsIgnoreCase)
              .findAny()
              .orElse(given));
    } catch (DateTimeException e) {
      throw new Refusal.Invalid(
          "zone", "That is no time zone. Name one such as Europe/Paris or UTC.");
    }
  }

  private Quotas quotas() {
    Quotas usual = Quotas.DEFAULT;
    return new Quotas(
        (int) form.integer("team_size", 1, 100).orElse(usual.teamSize()),
        (int)
            form.integer("upload_mb", 1, CompetitionSettings.MAX_UPLOAD_MB)
                .orElse(usual.uploadMb()),
        (int) form.integer("uploads_per_hour", 1, 1000).orElse(usual.uploadsPerHour()),
        (int) form.integer("challenges_per_day", 0, 1000).orElse(usual.challengesPerDay()),
        form.integer(LOG_MB, 1, 100_000));
  }

  private List<StaffBot> staff() {
    List<StaffBot> staff = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (FormValues row : form.rows("staff", "sample", "name")) {
      Optional<BotSource> source = sample(row);
      String given =
          row.has("name")
              ? row.text("name")
              : source
                  .flatMap(BotSource::suggestedName)
                  .orElseThrow(() -> row.problem("name", "Give your own staff bot a name"));
      String name =
          NameRules.line(row.prefix() + "name", "A staff bot's name", given, NameRules.MAX_BOT);
      if (!taken.add(NameRules.folded(name))) {
        throw row.problem(
            "name", "Two staff bots are called \"" + name + "\". Give each its own name");
      }
      staff.add(new StaffBot(name, source, row.bool("hidden").orElse(false)));
    }
    return List.copyOf(staff);
  }

  private static Optional<BotSource> sample(FormValues row) {
    if (!row.text("sample").equals(StaffBot.UPLOADED)) {
      return Optional.of(RowKeys.sample(row));
    }
    for (String key : List.of("nodes", "error_chance")) {
      if (row.has(key)) {
        throw row.problem(key, row.name(key) + " is only for sample bots");
      }
    }
    return Optional.empty();
  }

  private static Threshold threshold(FormValues row, List<StaffBot> staff) {
    String against = NameRules.folded(row.text("against"));
    for (StaffBot bot : staff) {
      if (NameRules.folded(bot.name()).equals(against)) {
        return RowKeys.threshold(row, bot.name());
      }
    }
    throw row.problem("against", row.name("against") + " must be one of the staff bots");
  }
}
