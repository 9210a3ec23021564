package kingmaker.arena.server.competition;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.server.competition.CompetitionSettings.Quotas;
import kingmaker.arena.server.competition.CompetitionSettings.StaffBot;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.samples.Perfect;
import kingmaker.sdk.game.Games;

/** Reads the organiser's form, whose fields {@link CompetitionSettings} lists. */
final class SettingsForm {
  private static final int MAX_DESCRIPTION = 10_000;
  private static final int GRADING_ROUNDS = 10;
  private static final String OPTION = "option.";
  private static final Pattern FIELD =
      Pattern.compile(
          "title|description|public|deadline|zone|game|variant|players|max_plies|opening_plies"
              + "|(move|bank|increment|grace|startup)_ms|(memory|scratch|upload)_mb|processes"
              + "|build_seconds|team_size|uploads_per_hour|challenges_per_day|grading_rounds|format"
              + "|rounds|games_per_bot|option\\..+|staff\\.\\d+\\.(sample|name|nodes|error_chance|hidden)"
              + "|grade\\.\\d+\\.(against|percent|points)");

  private final FormValues form;

  private SettingsForm(Map<String, String> given) {
    Map<String, String> kept = new TreeMap<>(given);
    kept.entrySet().removeIf(f -> f.getValue().isBlank() || !FIELD.matcher(f.getKey()).matches());
    form = new FormValues(Collections.unmodifiableMap(kept));
  }

  /** Other fields than its own are passed over. */
  static CompetitionSettings read(Map<String, String> fields, Games games) {
    return new SettingsForm(fields).settings(games);
  }

  static CompetitionSettings restore(String json, Games games) {
    Map<String, String> fields = new HashMap<>();
    JsonParser.parseString(json)
        .getAsJsonObject()
        .asMap()
        .forEach((field, value) -> fields.put(field, value.getAsString()));
    return read(fields, games);
  }

  static String json(CompetitionSettings settings) {
    JsonObject json = new JsonObject();
    settings.form().forEach(json::addProperty);
    return json.toString();
  }

  private CompetitionSettings settings(Games games) {
    String title = NameRules.line("title", "The title", form.text("title"), 100);
    if (form.text("description").length() > MAX_DESCRIPTION) {
      throw new Refusal.Invalid(
          "description", "The description may have at most " + MAX_DESCRIPTION + " characters.");
    }
    PlayKeys play = play(games);
    List<StaffBot> staff = staff();
    List<Threshold> thresholds = thresholds(staff);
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
        form.flag("public"),
        Deadline.parse("deadline", form.text("deadline"), zone()),
        play,
        quotas(),
        staff,
        thresholds,
        (int) form.whole("grading_rounds", "The grading rounds", 1, 1000).orElse(GRADING_ROUNDS),
        FinalFormat.check(form, seats, staff));
  }

  private PlayKeys play(Games games) {
    if (!form.has("game")) {
      throw new Refusal.Invalid("game", "Choose a game.");
    }
    FormAsFile file =
        new FormAsFile(form)
            .texts("game", "variant")
            .numbers("", "players", "max_plies", "opening_plies")
            .numbers("time.", "move_ms", "bank_ms", "increment_ms", "grace_ms", "startup_ms")
            .numbers("limits.", "memory_mb", "processes", "scratch_mb", "build_seconds");
    for (String field : form.fields().keySet()) {
      if (field.startsWith(OPTION)) {
        String option = field.substring(OPTION.length());
        if (!option.matches("[\\w-]{1,100}")) {
          throw new Refusal.Invalid(field, "The game has no such option.");
        }
        file.add(field, "options." + option, String.valueOf(form.flag(field)));
      }
    }
    return file.read(keys -> PlayKeys.read(keys, games));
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
        (int) form.whole("team_size", "The team size", 1, 100).orElse(usual.teamSize()),
        (int)
            form.whole("upload_mb", "The upload size", 1, CompetitionSettings.MAX_UPLOAD_MB)
                .orElse(usual.uploadMb()),
        (int)
            form.whole("uploads_per_hour", "Uploads an hour", 1, 1000)
                .orElse(usual.uploadsPerHour()),
        (int)
            form.whole("challenges_per_day", "Challenges a day", 0, 1000)
                .orElse(usual.challengesPerDay()));
  }

  private List<StaffBot> staff() {
    List<StaffBot> staff = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (String row : form.rows("staff", "sample", "name")) {
      String sample = form.text(row + "sample").toLowerCase(Locale.ROOT);
      BotSource source = sample.equals(Perfect.NAME) ? perfect(row) : searching(row, sample);
      String given =
          form.has(row + "name") ? form.text(row + "name") : source.suggestedName().orElseThrow();
      String name = NameRules.line(row + "name", "A staff bot's name", given, NameRules.MAX_BOT);
      if (!taken.add(NameRules.folded(name))) {
        throw new Refusal.Invalid(
            row + "name", "Two staff bots are called \"" + name + "\". Give each its own name.");
      }
      staff.add(new StaffBot(name, source, form.flag(row + "hidden")));
    }
    return List.copyOf(staff);
  }

  private BotSource searching(String row, String sample) {
    if (form.has(row + "error_chance")) {
      throw new Refusal.Invalid(row + "error_chance", "Only perfect has a chance of error.");
    }
    OptionalLong nodes = form.whole(row + "nodes", "The node budget", 1, Integer.MAX_VALUE);
    try {
      return BotSource.sample(sample, nodes);
    } catch (BadInputException e) {
      throw new Refusal.Invalid(row + "sample", e.getMessage() + ".");
    }
  }

  private BotSource perfect(String row) {
    if (form.has(row + "nodes")) {
      throw new Refusal.Invalid(
          row + "nodes", "perfect does not search: give it a chance of error instead.");
    }
    String chance = row + "error_chance";
    return BotSource.perfect(
        form.has(chance) ? form.decimal(chance, "The chance of error", 1).doubleValue() : 0);
  }

  private List<Threshold> thresholds(List<StaffBot> staff) {
    List<Threshold> thresholds = new ArrayList<>();
    for (String row : form.rows("grade", "percent", "points")) {
      String against =
          staff.stream()
              .map(StaffBot::name)
              .filter(
                  name ->
                      NameRules.folded(name).equals(NameRules.folded(form.text(row + "against"))))
              .findAny()
              .orElseThrow(
                  () ->
                      new Refusal.Invalid(
                          row + "against", "A threshold must name one of the staff bots."));
      BigDecimal percent = form.decimal(row + "percent", "The percentage", 100);
      if (percent.signum() > 0 && percent.compareTo(BigDecimal.ONE) < 0) {
        throw new Refusal.Invalid(
            row + "percent", "The percentage is out of 100: for seven tenths write 70, not 0.7.");
      }
      thresholds.add(
          new Threshold(against, percent, form.decimal(row + "points", "The points", 1_000_000)));
    }
    return List.copyOf(thresholds);
  }
}
