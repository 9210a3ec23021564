package kingmaker.arena.server.competition;

import java.text.Normalizer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    CompetitionSettings settings = SettingsForm.read(form, context.games);
    requireFuture(settings.deadline());
    requireTable(settings, List.of());
    return context.changed(
        () -> {
          String slug = freeSlug(settings.title());
          return context.competition(
              context.competitions.insert(
                  slug, SettingsForm.json(settings), SecretGenerator.code(), tournaments(slug)));
        });
  }

  /**
   * Takes the whole form again. From the first upload on, how games are played is fixed, and staff
   * bots can only be added. Once the final has begun, so are its format and the deadline.
   */
  public Competition update(Actor actor, Competition competition, Map<String, String> form) {
    access.requireOrganiser(actor);
    CompetitionSettings wanted = SettingsForm.read(form, context.games);
    return context.changed(
        () -> {
          Competition current = context.competition(competition.id());
          if (isPlayFixed(current)) {
            SettingsChanges.requireSamePlay(current.settings(), wanted);
          }
          if (current.phase().finalHasBegun()) {
            SettingsChanges.requireSameFinal(current.settings(), wanted);
          } else if (!wanted.deadline().instant().equals(current.settings().deadline().instant())) {
            requireFuture(wanted.deadline());
          }
          boolean sameRules = current.settings().rules().equals(wanted.rules());
          requireTable(wanted, sameRules ? current.settings().staff() : List.of());
          for (CompetitionSettings.StaffBot bot : wanted.staff()) {
            if (context.teams.named(current.id(), NameRules.folded(bot.name())).isPresent()) {
              throw new Refusal.Invalid(
                  "staff",
                  "A team is called \"" + bot.name() + "\". Give the staff bot another name.");
            }
          }
          context.competitions.setSettings(current.id(), SettingsForm.json(wanted));
          return context.competition(current.id());
        });
  }

  /**
   * Returns whether the game, the clock, the limits and the staff bots so far can no longer change.
   */
  public boolean isPlayFixed(Competition competition) {
    return context.versions.anyIn(competition.id());
  }

  public void setPaused(Actor actor, Competition competition, boolean paused) {
    access.requireOrganiser(actor);
    context.change(() -> context.competitions.setPaused(competition.id(), paused));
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
          }
          return context.competition(current.id());
        });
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
          bot.source().withTable(settings.rules(), () -> context.perfectPlay);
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
