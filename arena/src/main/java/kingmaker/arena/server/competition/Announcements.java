package kingmaker.arena.server.competition;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.AnnouncementTable;
import kingmaker.arena.store.AttachmentTable;
import kingmaker.arena.util.text.Printable;

/** What organisers tell everyone who may see a competition, and the files that they hand out. */
public final class Announcements {
  public static final int MAX_FILE_BYTES = CompetitionSettings.MAX_UPLOAD_MB << 20;

  private static final int MAX_CHARACTERS = 10_000;
  private static final int MAX_FILE_NAME = 120;

  private final ServiceContext context;
  private final Access access;
  private final AnnouncementTable table;
  private final AttachmentTable files;

  Announcements(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
    table = new AnnouncementTable(context.database);
    files = new AttachmentTable(context.database);
  }

  /** Returns the newest first. */
  public List<AnnouncementTable.Announcement> newest(
      Actor actor, Competition competition, int limit) {
    access.visible(actor, Optional.of(competition));
    return table.in(competition.id(), limit);
  }

  /** Returns the newest, if any, for a page that has checked that its visitor may see it. */
  public List<AnnouncementTable.Announcement> latest(Competition competition) {
    return table.in(competition.id(), 1);
  }

  public AnnouncementTable.Announcement get(Actor actor, Competition competition, long id) {
    return newest(actor, competition, Integer.MAX_VALUE).stream()
        .filter(each -> each.id() == id)
        .findAny()
        .orElseThrow(() -> new Refusal.NotFound("There is no such announcement."));
  }

  public void post(Actor actor, Competition competition, String markdown) {
    Account author = access.requireOrganiser(actor);
    String text = checked(markdown);
    context.change(
        () -> {
          table.insert(competition.id(), context.now(), author.name(), text);
          context.audit.record(actor, competition, "Announced: " + excerpt(text));
        });
  }

  public void edit(Actor actor, Competition competition, long id, String markdown) {
    access.requireOrganiser(actor);
    String text = checked(markdown);
    context.change(
        () -> {
          String before = get(actor, competition, id).markdown();
          table.update(id, text);
          context.audit.record(
              actor, competition, "Edited the announcement that read: " + excerpt(before));
        });
  }

  public void remove(Actor actor, Competition competition, long id) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          String before = get(actor, competition, id).markdown();
          table.remove(id);
          context.audit.record(
              actor, competition, "Deleted the announcement that read: " + excerpt(before));
        });
  }

  public List<AttachmentTable.Attachment> files(Actor actor, Competition competition) {
    access.visible(actor, Optional.of(competition));
    return files.in(competition.id());
  }

  public AttachmentTable.Attachment file(Actor actor, Competition competition, String name) {
    return files(actor, competition).stream()
        .filter(file -> file.fileName().equals(name))
        .findAny()
        .orElseThrow(Announcements::noFile);
  }

  public byte[] content(Actor actor, Competition competition, String name) {
    return files.content(file(actor, competition, name).id()).orElseThrow(Announcements::noFile);
  }

  /** Returns the file's name on the site, which is safe in an address and on any disk. */
  public String addFile(Actor actor, Competition competition, String givenName, byte[] content) {
    access.requireOrganiser(actor);
    String last =
        Normalizer.normalize(givenName, Normalizer.Form.NFC).replaceFirst("(?s).*[/\\\\]", "");
    String safe = last.replaceAll("[^\\p{L}\\p{M}\\p{N}._-]+", "-").replaceFirst("^[.-]+", "");
    String name = NameRules.line("file", "The file's name", safe, MAX_FILE_NAME);
    if (content.length == 0) {
      throw new Refusal.Invalid("file", "The file is empty.");
    }
    if (content.length > MAX_FILE_BYTES) {
      throw new Refusal.TooLarge("A file may have at most " + (MAX_FILE_BYTES >> 20) + " MiB.");
    }
    context.change(
        () -> {
          if (files.in(competition.id()).stream().anyMatch(file -> file.fileName().equals(name))) {
            throw new Refusal.Invalid(
                "file", "There is a file " + name + " already. To replace it, delete it first.");
          }
          files.insert(competition.id(), name, content, context.now());
          context.audit.record(actor, competition, "Handed out the file " + name + ".");
        });
    return name;
  }

  public void removeFile(Actor actor, Competition competition, String name) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          files.remove(file(actor, competition, name).id());
          context.audit.record(actor, competition, "Deleted the file " + name + ".");
        });
  }

  private static String checked(String markdown) {
    String text = markdown.replace("\r\n", "\n").stripTrailing();
    if (text.isBlank() || text.length() > MAX_CHARACTERS) {
      throw new Refusal.Invalid(
          "text",
          "An announcement must have 1 to "
              + MAX_CHARACTERS
              + " characters. Hand a longer text out as a file.");
    }
    return text;
  }

  private static String excerpt(String markdown) {
    return Printable.excerpt(markdown.replaceAll("\\s+", " "), 200);
  }

  private static Refusal noFile() {
    return new Refusal.NotFound("There is no such file.");
  }
}
