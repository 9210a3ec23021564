package kingmaker.arena.bot.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/** A file or folder of a download, on the disk or in its zip. */
interface DownloadItem {
  int MAX_UPLOADS = 20_000;

  String name();

  boolean isFolder();

  /** Returns what a folder holds, by name, with clutter such as {@code .git}. */
  List<DownloadItem> children();

  /** Returns it on the disk. A folder of a zip comes as a zip of its own. */
  Path path() throws SubmissionRefusedException;

  /** Returns the children without clutter. */
  default List<DownloadItem> contents() {
    return children().stream().filter(item -> !FileNames.isClutter(item.name())).toList();
  }

  /** An item that needs no unpacking. No link is followed. */
  record OnDisk(Path path, String name, boolean isFolder) implements DownloadItem {
    static OnDisk of(Path path) {
      return new OnDisk(
          path,
          FileNames.composed(String.valueOf(path.getFileName())),
          Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS));
    }

    @Override
    public List<DownloadItem> children() {
      // A student's folder that cannot be listed is refused later, when it is read.
      if (!isFolder || !Files.isReadable(path)) {
        return List.of();
      }
      try (Stream<Path> entries = Files.list(path)) {
        return entries.limit(MAX_UPLOADS + 1).sorted().<DownloadItem>map(OnDisk::of).toList();
      } catch (IOException e) {
        throw new BadInputException("cannot read " + path + ": " + IoProblems.describe(e), e);
      }
    }
  }
}
