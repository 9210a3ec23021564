package kingmaker.arena.server.competition;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;

/** The organiser's own staff bots. They are uploaded and checked like a team's. */
public final class StaffUploads {
  private final ServiceContext context;
  private final Access access;

  StaffUploads(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Returns the uploads, newest first, by the name of each staff bot that takes uploads. */
  public Map<String, List<Version>> all(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    return versions(context, competition);
  }

  public Version upload(
      Actor actor, Competition competition, String name, String fileName, byte[] content) {
    access.requireOrganiser(actor);
    return context.changed(
        () -> {
          if (!versions(context, context.competition(competition.id())).containsKey(name)) {
            throw new Refusal.Invalid(
                "", "First add that staff bot in the settings, as \"your own upload\".");
          }
          String folded = NameRules.folded(name);
          Team holder =
              context
                  .teams
                  .named(competition.id(), folded)
                  .map(TeamTable.Row::team)
                  .orElseGet(
                      () ->
                          context.teams.insertStaff(
                              competition.id(), name, folded, SecretGenerator.code()));
          return new Versions(context, access).uploadFor(actor, holder.id(), fileName, content);
        });
  }

  /** Returns the active version by name, of each uploaded staff bot that has one. */
  static Map<String, Version> active(ServiceContext context, Competition competition) {
    Map<String, Version> active = new LinkedHashMap<>();
    versions(context, competition)
        .forEach(
            (name, versions) ->
                versions.stream()
                    .filter(Version::active)
                    .forEach(version -> active.put(name, version)));
    return active;
  }

  /** Returns those of these staff bots that can play. */
  static List<Player> players(
      ServiceContext context, Competition competition, List<CompetitionSettings.StaffBot> bots) {
    Map<String, Version> uploaded = active(context, competition);
    return bots.stream()
        .flatMap(
            bot ->
                bot.isUploaded()
                    ? Stream.ofNullable(uploaded.get(bot.name()))
                        .map(version -> new Player(bot.name(), version.findings().fingerprint()))
                    : Stream.of(bot.entry().player()))
        .toList();
  }

  private static Map<String, List<Version>> versions(
      ServiceContext context, Competition competition) {
    Map<String, List<Version>> all = new LinkedHashMap<>();
    for (CompetitionSettings.StaffBot bot : competition.settings().staff()) {
      if (bot.isUploaded()) {
        all.put(
            bot.name(),
            context
                .teams
                .named(competition.id(), NameRules.folded(bot.name()))
                .map(row -> context.versions.of(row.team().id()))
                .orElse(List.of()));
      }
    }
    return all;
  }
}
