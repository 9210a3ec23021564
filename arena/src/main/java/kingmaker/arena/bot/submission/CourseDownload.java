package kingmaker.arena.bot.submission;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;

/** One zip or folder of uploads, and what their names say. It is never written to. */
final class CourseDownload implements AutoCloseable {
  private static final int MAX_WRAPPERS = 3;
  private static final Pattern MAIN_FILE = Pattern.compile("(?i)src|(my_?)?(bot|main)\\..*");

  private final Path path;
  private final Optional<DownloadZip> zip;

  /**
   * One file or folder that a student handed in.
   *
   * @param download the name of the zip or folder that it came in
   * @param source tells two downloads of one name apart
   * @param fits false if {@code upload_pattern} does not fit its name
   */
  record Upload(String download, Path source, DownloadItem item, UploadLabel label, boolean fits) {
    String name() {
      return item.name();
    }

    String fullName() {
      return download + "/" + name();
    }

    /** Documents are not bots: a report, or the receipt that a system adds to each attempt. */
    boolean isPaperwork() {
      if (FileNames.isDocument(label.file()) && label.system() != CourseSystem.NONE) {
        return true;
      }
      if (item.isFolder()) {
        return item.contents().stream().allMatch(inside -> FileNames.isDocument(inside.name()));
      }
      return (FileNames.isDocument(name()) || FileNames.ending(name()).equals(".txt"))
          && !FileNames.isBotToml(label.file())
          && !FileNames.isProjectFile(label.file());
    }

    boolean isData() {
      return !item.isFolder()
          && !label.file().equals(name())
          && !FileNames.isDocument(label.file());
    }

    boolean isWhole() {
      return item.isFolder() || FileNames.isArchive(name());
    }
  }

  CourseDownload(Path path) {
    this.path = path;
    zip = Files.isDirectory(path) ? Optional.empty() : Optional.of(DownloadZip.open(path));
  }

  /** Lists the uploads, and says which system named them. */
  List<Upload> uploads(UploadPattern pattern, UserLog log) {
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    DownloadItem top = zip.map(DownloadZip::root).orElse(new DownloadItem.OnDisk(path, name, true));
    DownloadItem folder = unwrapped(top, pattern);
    if (folder.children().size() > DownloadItem.MAX_UPLOADS) {
      throw new BadInputException(path + " is over the limit of 20,000 uploads");
    }
    SystemNames names = new SystemNames(folder);
    List<Upload> uploads = new ArrayList<>();
    for (DownloadItem item : folder.contents()) {
      if (!names.isOwnFile(item)) {
        Optional<UploadLabel> label = pattern.read(item.name(), item.isFolder(), names.label(item));
        UploadLabel unfit = UploadLabel.plain(item.name(), "", AttemptOrder.UNKNOWN, item.name());
        uploads.add(new Upload(name, path, item, label.orElse(unfit), label.isPresent()));
      }
    }
    String systems =
        names.systems().stream().map(CourseSystem::title).collect(Collectors.joining(" and "));
    String how = "named after their students";
    if (pattern.isGiven()) {
      how = "read with upload_pattern";
    } else if (!systems.isEmpty()) {
      how = "from " + systems;
    }
    log.notice("%s: %s, %s.".formatted(name, Words.count(uploads.size(), "upload"), how));
    return uploads;
  }

  @Override
  public void close() {
    zip.ifPresent(DownloadZip::close);
  }

  /** Goes into a lone folder that holds the class, but not into a lone student's. */
  private DownloadItem unwrapped(DownloadItem top, UploadPattern pattern) {
    DownloadItem chosen = top;
    DownloadItem folder = top;
    for (int depth = 0; depth < MAX_WRAPPERS; depth++) {
      List<DownloadItem> items = folder.contents();
      if (items.size() != 1
          || !items.get(0).isFolder()
          || !new SystemNames(folder).systems().isEmpty()) {
        break;
      }
      folder = items.get(0);
      List<DownloadItem> inside = folder.contents();
      boolean holdsClass =
          zip.isPresent()
              && inside.size() > 1
              && inside.stream().noneMatch(item -> MAIN_FILE.matcher(item.name()).matches())
              && inside.stream().allMatch(item -> pattern.fits(item.name(), item.isFolder()));
      if (holdsClass || !new SystemNames(folder).systems().isEmpty()) {
        chosen = folder;
      }
    }
    return chosen;
  }
}
