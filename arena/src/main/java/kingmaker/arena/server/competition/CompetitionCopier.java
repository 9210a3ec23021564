package kingmaker.arena.server.competition;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.store.AttachmentTable;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;

/** Makes a new competition from an old one, which stays as it is. */
public final class CompetitionCopier {
  private final ServiceContext context;
  private final Access access;

  CompetitionCopier(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /**
   * Copies the settings, the staff bots and the files. Bots are checked again, like new uploads.
   *
   * @param changes the fields of the settings that differ, such as the title and the deadline
   * @param withPeople whether the assistants, the roster, the teams and their active bots come too
   */
  public Competition copy(
      Actor actor, Competition source, Map<String, String> changes, boolean withPeople) {
    long uploader = access.requireOrganiser(actor).id();
    Map<String, String> form = new HashMap<>(source.settings().form());
    form.putAll(changes);
    return context.changed(
        () -> {
          Competition copy =
              withOwnLinks(new Competitions(context, access).create(actor, form), source);
          if (context.competitions.get(source.id()).joinCode().isEmpty()) {
            context.competitions.setJoinCode(copy.id(), null);
          }
          copyFiles(source, copy);
          copyStaffBots(source, copy, uploader);
          if (withPeople) {
            context
                .assistants
                .in(source.id())
                .forEach(account -> context.assistants.add(copy.id(), account.id()));
            copyRoster(source, copy, copyTeams(source, copy, uploader));
          }
          context.audit.record(
              actor,
              copy,
              "Copied it from "
                  + source.title()
                  + (withPeople ? ", with" : ", without")
                  + " its people.");
          return copy;
        });
  }

  /**
   * Points the description's links at the copy's pages, since its members may not see the source.
   */
  private Competition withOwnLinks(Competition copy, Competition source) {
    Map<String, String> form = new HashMap<>(copy.settings().form());
    form.computeIfPresent(
        "description",
        (field, text) -> text.replace("/c/" + source.slug() + "/", "/c/" + copy.slug() + "/"));
    context.competitions.setSettings(
        copy.id(), SettingsForm.json(SettingsForm.read(form, context.games)));
    return context.competition(copy.id());
  }

  private void copyFiles(Competition source, Competition copy) {
    AttachmentTable files = new AttachmentTable(context.database);
    for (AttachmentTable.Attachment file : files.in(source.id())) {
      files.insert(
          copy.id(), file.fileName(), files.content(file.id()).orElseThrow(), context.now());
    }
  }

  private void copyStaffBots(Competition source, Competition copy, long uploader) {
    for (CompetitionSettings.StaffBot bot : source.settings().staff()) {
      String folded = NameRules.folded(bot.name());
      context
          .teams
          .named(source.id(), folded)
          .ifPresent(
              row ->
                  copyBot(
                      row.team(),
                      context.teams.insertStaff(
                          copy.id(), bot.name(), folded, SecretGenerator.code()),
                      uploader));
    }
  }

  /** Returns the new teams' ids by the old ones. A disqualified team comes without its bot. */
  private Map<Long, Long> copyTeams(Competition source, Competition copy, long uploader) {
    Map<Long, Long> ids = new HashMap<>();
    for (TeamTable.Row row : context.teams.in(source.id())) {
      Team old = row.team();
      if (context.teams.placesTaken(old.id()) > 0) {
        Team team =
            context.teams.insert(
                copy.id(), old.name(), NameRules.folded(old.name()), SecretGenerator.code());
        ids.put(old.id(), team.id());
        context
            .teams
            .members(old.id())
            .forEach(member -> context.teams.addMember(team, member.id()));
        if (!old.disqualified()) {
          copyBot(old, team, uploader);
        }
      }
    }
    return ids;
  }

  private void copyRoster(Competition source, Competition copy, Map<Long, Long> teamIds) {
    for (Invitation old : context.invitations.in(source.id())) {
      Invitation row =
          context.invitations.insert(
              copy.id(), old.name(), old.studentId(), old.email(), teamIds.get(old.teamId()), null);
      if (old.accepted()) {
        context.invitations.accept(row.id(), old.accountId());
      }
    }
  }

  /** Takes the active version. If there is none yet, it takes the newest that is being checked. */
  private void copyBot(Team from, Team to, long uploader) {
    List<Version> versions = context.versions.of(from.id());
    versions.stream()
        .filter(Version::active)
        .findAny()
        .or(
            () ->
                versions.stream()
                    .filter(version -> version.state() == Version.State.PENDING)
                    .findFirst())
        .ifPresent(
            version ->
                context.versions.insert(
                    to.id(),
                    uploader,
                    version.fileName(),
                    context.versions.content(version.id()),
                    context.now()));
  }
}
