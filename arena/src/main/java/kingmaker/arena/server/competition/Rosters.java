package kingmaker.arena.server.competition;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.CsvWriter;
import kingmaker.arena.util.text.Words;

/** The organiser's list of who is invited. */
public final class Rosters {
  public static final int MAX_BYTES = 2 << 20;

  /** An invitation, and the secret for its link, which cannot be had again. */
  public record Link(Invitation invitation, String secret) {}

  /** {@code known} counts the rows that were on the roster already, and were left as they are. */
  public record Imported(List<Link> links, int known, List<String> warnings) {}

  private final ServiceContext site;
  private final Access access;
  private final Teams teams;

  Rosters(ServiceContext site, Access access, Teams teams) {
    this.site = site;
    this.access = access;
    this.teams = teams;
  }

  /** Invites everyone in a CSV file who is not yet on the roster. One bad row refuses them all. */
  public Imported add(Actor actor, Competition competition, byte[] csv) {
    return add(actor, competition, csv, "");
  }

  /** Also takes the name of the encoding of a file that is not Unicode. A blank one is guessed. */
  public Imported add(Actor actor, Competition competition, byte[] csv, String encoding) {
    access.requireOrganiser(actor);
    if (csv.length > MAX_BYTES) {
      throw new Refusal.TooLarge("A roster may have at most " + (MAX_BYTES >> 20) + " MiB.");
    }
    try {
      Roster roster = read(csv, encoding);
      List<Invitee> people = Invitee.allOn(roster);
      return site.changed(
          () -> invite(site.competition(competition.id()), people, roster.warnings()));
    } catch (BadInputException e) {
      throw new Refusal.Invalid("roster", String.valueOf(e.getMessage()));
    }
  }

  public List<Invitation> list(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    return site.invitations.in(competition.id());
  }

  /** Replaces the link of an invitation that has not been used. */
  public Link renew(Actor actor, long invitationId) {
    access.requireOrganiser(actor);
    return site.database.inTransaction(
        () -> {
          Link link = new Link(unused(invitationId), SecretGenerator.secret());
          site.invitations.setHash(invitationId, SecretGenerator.hash(link.secret()));
          return link;
        });
  }

  /** Takes someone who has not used their invitation off the roster. */
  public void withdraw(Actor actor, long invitationId) {
    access.requireOrganiser(actor);
    site.change(
        () -> {
          long team = unused(invitationId).teamId();
          site.invitations.remove(invitationId);
          site.teams.removeIfUnused(team);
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

  static Roster read(byte[] csv, String encodingName) {
    SheetFile.Encoding encoding = SheetFile.Encoding.of(encodingName, "the form's Encoding field");
    return Roster.of(
        SheetFile.read(Path.of("The roster"), new ByteArrayInputStream(csv), MAX_BYTES, encoding),
        "name,id,email,team");
  }

  private Invitation unused(long id) {
    return site.invitations
        .find(id)
        .filter(invitation -> !invitation.accepted())
        .orElseThrow(
            () -> new Refusal.NotFound("There is no such invitation, or it has been used."));
  }

  private Imported invite(Competition competition, List<Invitee> people, List<String> warnings) {
    Set<String> known = new HashSet<>();
    site.invitations
        .in(competition.id())
        .forEach(old -> known.add(Invitee.identity(old.name(), old.studentId(), old.email())));
    List<Link> links = new ArrayList<>();
    for (Invitee person : people) {
      if (known.add(person.identity())) {
        Long team = person.team().isEmpty() ? null : teamFor(competition, person).id();
        String secret = SecretGenerator.secret();
        Invitation invitation =
            site.invitations.insert(
                competition.id(),
                person.name(),
                person.id(),
                person.email(),
                team,
                SecretGenerator.hash(secret));
        links.add(new Link(invitation, secret));
      }
    }
    return new Imported(links, people.size() - links.size(), warnings);
  }

  private Team teamFor(Competition competition, Invitee person) {
    Team team;
    try {
      team =
          site.teams
              .named(competition.id(), NameRules.folded(person.team()))
              .map(TeamTable.Row::team)
              .orElseGet(() -> teams.create(competition, person.team()));
    } catch (Refusal e) {
      throw person.row().problem(e.getMessage());
    }
    int size = competition.settings().quotas().teamSize();
    if (site.teams.placesTaken(team.id()) >= size) {
      throw person
          .row()
          .problem(
              "the team \"%s\" would have more than %s. Raise the team size, or split it"
                  .formatted(team.name(), Words.count(size, "member")));
    }
    return team;
  }
}
