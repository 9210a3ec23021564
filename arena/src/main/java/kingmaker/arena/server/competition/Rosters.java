package kingmaker.arena.server.competition;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.CsvWriter;

/** The organiser's list of who is invited. */
public final class Rosters {
  public static final int MAX_BYTES = 2 << 20;

  /** An invitation, and the secret for its link, which cannot be had again. */
  public record Link(Invitation invitation, String secret) {}

  /** {@code known} counts the rows that were on the roster already, and were left as they are. */
  public record Imported(List<Link> links, int known, List<String> warnings) {}

  /**
   * A roster as it was uploaded.
   *
   * @param encoding that of a file that is not Unicode. A blank one is guessed
   * @param columns the headers that the organiser has named, where they are not the usual ones
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record RosterFile(byte[] content, String encoding, Map<Column, String> columns) {}

  /** Rolls back the trial of a roster. */
  private static final class Tried extends RuntimeException {}

  private final ServiceContext context;
  private final Access access;
  private final Members members;

  Rosters(ServiceContext context, Access access, Members members) {
    this.context = context;
    this.access = access;
    this.members = members;
  }

  /** Invites everyone in a CSV file who is not yet on the roster. One bad row refuses them all. */
  public Imported add(Actor actor, Competition competition, byte[] csv) {
    return add(actor, competition, new RosterFile(csv, "", Map.of()));
  }

  public Imported add(Actor actor, Competition competition, RosterFile file) {
    return withRoster(
        actor,
        file,
        roster ->
            context.changed(
                () ->
                    update(
                        actor,
                        competition,
                        roster,
                        RosterChanges.additions(list(actor, competition), Invitee.allOn(roster)),
                        false)));
  }

  /**
   * Returns what {@link #apply} would do, and changes nothing. It refuses a file with a bad row.
   */
  public RosterPreview preview(Actor actor, Competition competition, RosterFile file) {
    return withRoster(
        actor,
        file,
        roster -> {
          RosterChanges changes = changes(actor, competition, roster);
          try {
            context.database.atomically(
                () -> {
                  update(actor, competition, roster, changes, true);
                  throw new Tried();
                });
          } catch (Tried expected) {
            // No row was refused.
          }
          return RosterPreview.of(changes, roster);
        });
  }

  /** Makes the changes that were previewed. It refuses if the file would now make other ones. */
  public Imported apply(
      Actor actor,
      Competition competition,
      RosterFile file,
      RosterPreview seen,
      boolean withdrawGone) {
    return withRoster(
        actor,
        file,
        roster ->
            context.changed(
                () -> {
                  RosterChanges changes = changes(actor, competition, roster);
                  if (!RosterPreview.of(changes, roster).equals(seen)) {
                    throw new Refusal.Invalid(
                        "roster",
                        "The roster has changed since that preview, so nothing was done. Upload the"
                            + " file again.");
                  }
                  return update(actor, competition, roster, changes, withdrawGone);
                }));
  }

  public List<Invitation> list(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    return context.invitations.in(competition.id());
  }

  /** Replaces the link of an invitation that has not been used. */
  public Link renew(Actor actor, long invitationId) {
    access.requireOrganiser(actor);
    return context.changed(
        () -> {
          Invitation row =
              context
                  .invitations
                  .find(invitationId)
                  .filter(found -> !found.accepted())
                  .orElseThrow(
                      () ->
                          new Refusal.NotFound(
                              "There is no such invitation, or it has been used."));
          context.audit.record(
              actor,
              context.competition(row.competitionId()),
              "Made a new link for " + row.name() + ".");
          return newLink(context, invitationId);
        });
  }

  /** Replaces the links of all who have not joined. */
  public List<Link> renewAll(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    return context.changed(
        () -> {
          context.audit.record(actor, competition, "Made new links for all who have not joined.");
          return list(actor, competition).stream()
              .filter(row -> !row.accepted())
              .map(row -> newLink(context, row.id()))
              .toList();
        });
  }

  /** Returns a CSV file for a mail merge. Each link is {@code prefix} and the secret. */
  public static String csv(List<Link> links, String prefix) {
    StringBuilder text = new StringBuilder("\uFEFF");
    CsvWriter csv = new CsvWriter(text);
    csv.row(List.of("name", "id", "email", "team", "link"));
    for (Link link : links) {
      Invitation to = link.invitation();
      csv.row(
          List.of(to.name(), to.studentId(), to.email(), to.teamName(), prefix + link.secret()));
    }
    return text.toString();
  }

  static Roster read(RosterFile file) {
    SheetFile.Encoding encoding =
        SheetFile.Encoding.of(file.encoding(), "the form's Encoding field");
    return Roster.of(
        SheetFile.read(
            Path.of("The roster"), new ByteArrayInputStream(file.content()), MAX_BYTES, encoding),
        "name,id,email,team",
        file.columns());
  }

  static Link newLink(ServiceContext context, long invitationId) {
    String secret = SecretGenerator.secret();
    context.invitations.setHash(invitationId, SecretGenerator.hash(secret));
    return new Link(context.invitations.find(invitationId).orElseThrow(), secret);
  }

  private <T> T withRoster(Actor actor, RosterFile file, Function<Roster, T> work) {
    access.requireOrganiser(actor);
    if (file.content().length > MAX_BYTES) {
      throw new Refusal.TooLarge("A roster may have at most " + (MAX_BYTES >> 20) + " MiB.");
    }
    try {
      return work.apply(read(file));
    } catch (BadInputException e) {
      throw new Refusal.Invalid("roster", String.valueOf(e.getMessage()));
    }
  }

  private RosterChanges changes(Actor actor, Competition competition, Roster roster) {
    return RosterChanges.between(members.all(actor, competition), Invitee.allOn(roster));
  }

  private Imported update(
      Actor actor,
      Competition competition,
      Roster roster,
      RosterChanges changes,
      boolean withdrawGone) {
    RosterUpdate update =
        new RosterUpdate(context, members, actor, context.competition(competition.id()));
    return new Imported(update.apply(changes, withdrawGone), changes.same(), roster.warnings());
  }
}
