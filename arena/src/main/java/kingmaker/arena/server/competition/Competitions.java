package kingmaker.arena.server.competition;

import java.text.Normalizer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.store.Team;
import kingmaker.arena.util.input.BadInputException;

/** Finding, creating and changing competitions. */
public final class Competitions {
  private static final int MAX_SLUG = 40;

  private final ServiceContext context;
  private final Access access;

  Competitions(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Returns those that the actor may see, the newest first. */
  public List<Competition> list(Actor actor) {
    return context.competitions.all().stream()
        .map(context::competition)
        .filter(c -> access.maySee(actor, c))
        .toList();
  }

  public Competition get(Actor actor, String slug) {
    return access.visible(actor, context.competitions.withSlug(slug).map(context::competition));
  }

  public Competition of(Actor actor, Team team) {
    return access.visible(actor, team.competitionId());
  }

  /** Takes the fields that {@link FormField} lists. The slug is made from the title. */
  public Competition create(Actor actor, Map<String, String> form) {
    access.requireOrganiser(actor);
    CompetitionSettings settings = created(form);
    requireFuture(settings.deadline());
    requireTable(settings, List.of());
    return context.changed(
        () -> {
          String slug = freeSlug(settings.title());
          Competition created =
              context.competition(
                  context.competitions.insert(
                      slug,
                      SettingsForm.json(settings),
                      SecretGenerator.code(),
                      tournaments(slug)));
          context.audit.record(actor, created, "Created the competition.");
          return created;
        });
  }

  /** Checks a form without saving it. {@code competition} is empty for a new one. */
  public SettingsPreview preview(
      Actor actor, Optional<Competition> competition, Map<String, String> form) {
    access.requireOrganiser(actor);
    CompetitionSettings wanted =
        competition.isEmpty() ? created(form) : changed(competition.get(), form);
    List<String> notes = new ArrayList<>(SettingsWarnings.about(wanted));
    if (competition.isEmpty()) {
      requireFuture(wanted.deadline());
      requireTable(wanted, List.of());
      return new SettingsPreview(
          wanted,
          notes,
          false,
          wanted.form().containsKey("rounds") || wanted.form().containsKey("games_per_bot"));
    }
    Competition current = context.competition(competition.get().id());
    requireAllowed(current, wanted);
    SettingsChanges changes = SettingsChanges.of(context, current, wanted);
    notes.removeAll(SettingsWarnings.about(current.settings()));
    notes.addAll(changes.consequences());
    return new SettingsPreview(
        wanted, notes, changes.discardsResults(), changes.changesFinalLength());
  }

  /** A form without the field for the logs' budget gets the default. An empty one sets none. */
  private CompetitionSettings created(Map<String, String> form) {
    Map<String, String> fields = new HashMap<>(form);
    fields.putIfAbsent(SettingsForm.LOG_MB, Integer.toString(CompetitionSettings.NEW_LOG_MB));
    return SettingsForm.read(fields, context.games);
  }

  /**
   * A form without the field for the rating method or the logs' budget, such as an older script's,
   * keeps that setting.
   */
  private CompetitionSettings changed(Competition competition, Map<String, String> form) {
    Map<String, String> fields = new HashMap<>(form);
    Map<String, String> stored = context.competition(competition.id()).settings().form();
    for (String field : List.of(SettingsForm.RATE_BY, SettingsForm.LOG_MB)) {
      fields.putIfAbsent(field, stored.getOrDefault(field, ""));
    }
    return SettingsForm.read(fields, context.games);
  }

  /** Takes the whole form again. Have the consequences in its {@link #preview} confirmed first. */
  public Competition update(Actor actor, Competition competition, Map<String, String> form) {
    access.requireOrganiser(actor);
    CompetitionSettings wanted = changed(competition, form);
    return context.changed(
        () -> {
          Competition current = context.competition(competition.id());
          requireAllowed(current, wanted);
          SettingsChanges changes = SettingsChanges.of(context, current, wanted);
          context.competitions.setSettings(current.id(), SettingsForm.json(wanted));
          changes.apply(context);
          if (!changes.summary().isEmpty()) {
            context.audit.record(
                actor, current, "Changed the settings: " + changes.summary() + ".");
          }
          return context.competition(current.id());
        });
  }

  /** Returns whether a change to the game, the clock or the limits has uploads checked again. */
  public boolean hasUploads(Competition competition) {
    return context.versions.anyIn(competition.id());
  }

  public void setPaused(Actor actor, Competition competition, boolean paused) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          context.competitions.setPaused(competition.id(), paused);
          context.audit.record(
              actor, competition, paused ? "Paused the ladder." : "Resumed the ladder.");
        });
  }

  /** Moves the deadline to the minute that has just begun. Teams' extensions still hold. */
  public Competition closeNow(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    return context.changed(
        () -> {
          Competition current = context.competition(competition.id());
          if (current.phase() == Phase.OPEN) {
            Map<String, String> form = new HashMap<>(current.settings().form());
            Instant past = context.now().minusMillis(1).truncatedTo(ChronoUnit.MINUTES);
            form.put("deadline", new Deadline(past, current.settings().deadline().zone()).local());
            context.competitions.setSettings(
                current.id(), SettingsForm.json(SettingsForm.read(form, context.games)));
            context.audit.record(
                actor,
                current,
                "Closed the entries early. The deadline was "
                    + current.settings().deadline()
                    + ".");
          }
          return context.competition(current.id());
        });
  }

  private void requireAllowed(Competition current, CompetitionSettings wanted) {
    if (!wanted.deadline().instant().equals(current.settings().deadline().instant())) {
      requireFuture(wanted.deadline());
    }
    boolean sameRules = current.settings().rules().equals(wanted.rules());
    requireTable(wanted, sameRules ? current.settings().staff() : List.of());
    for (CompetitionSettings.StaffBot bot : wanted.staff()) {
      if (context
          .teams
          .named(current.id(), NameRules.folded(bot.name()))
          .filter(row -> !row.team().staff())
          .isPresent()) {
        throw new Refusal.Invalid(
            "staff", "A team is called \"" + bot.name() + "\". Give the staff bot another name.");
      }
    }
  }

  /**
   * Skips the {@code accepted} bots, so that other settings can still be saved if their table of
   * perfect play is gone.
   */
  private void requireTable(
      CompetitionSettings settings, List<CompetitionSettings.StaffBot> accepted) {
    for (CompetitionSettings.StaffBot bot : settings.staff()) {
      try {
        if (!accepted.contains(bot)) {
          bot.sample()
              .ifPresent(sample -> sample.withTable(settings.rules(), () -> context.perfectPlay));
        }
      } catch (BadInputException e) {
        throw new Refusal.Invalid("staff", "On this server " + e.getMessage());
      }
    }
  }

  private void requireFuture(Deadline deadline) {
    if (deadline.hasPassedAt(context.now())) {
      throw new Refusal.Invalid(
          "deadline", deadline + " is in the past. Check the date and the time zone.");
    }
  }

  private String freeSlug(String title) {
    String plain =
        Normalizer.normalize(title, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\p{M}'’]", "")
            .replaceAll("[^a-z0-9]+", "-");
    String cut = plain.substring(0, Math.min(plain.length(), MAX_SLUG)).replaceAll("^-|-$", "");
    String stem = cut.isEmpty() || cut.equals("new") ? "competition" : cut;
    List<String> stored = context.database.tournaments().names();
    String slug = stem;
    for (int number = 2;
        context.competitions.withSlug(slug).isPresent()
            || !Collections.disjoint(stored, tournaments(slug));
        number++) {
      slug = stem + "-" + number;
    }
    return slug;
  }

  private static List<String> tournaments(String slug) {
    return Arrays.stream(Stage.values()).map(stage -> stage.tournament(slug)).toList();
  }
}
