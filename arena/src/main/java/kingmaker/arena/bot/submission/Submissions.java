package kingmaker.arena.bot.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.UploadPattern.Label;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/** Reads a folder of uploads as a course system exports it. The folder is never written to. */
public final class Submissions {
  private static final int MAX_UPLOADS = 20_000;

  private record Upload(Path path, String name, boolean isFolder, Label label, boolean fits) {
    /**
     * Documents are not bots: a report, or the receipt that a course system adds to each attempt.
     */
    boolean isPaperwork() {
      if (isFolder) {
        String[] inside = path.toFile().list();
        return inside != null && Stream.of(inside).allMatch(FileNames::isDocument);
      }
      return (FileNames.isDocument(name) || FileNames.ending(name).equals(".txt"))
          && !FileNames.isBotToml(label.file());
    }

    boolean isData() {
      return !isFolder && !label.file().equals(name) && !FileNames.isDocument(label.file());
    }

    boolean isWhole() {
      return isFolder || FileNames.isArchive(name);
    }
  }

  private Submissions() {}

  /** Returns each student's last attempt, in the order of their names. */
  public static List<Submission> read(Path folder, UploadPattern pattern, Snapshots snapshots) {
    Map<String, Map<String, List<Upload>>> byName = new TreeMap<>();
    for (Path path : list(folder)) {
      String name = FileNames.composed(path.getFileName().toString());
      if (!FileNames.isClutter(name)) {
        boolean isFolder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        Optional<Label> read = pattern.read(name, isFolder);
        Label label = read.orElse(new Label(name, "", "", name));
        byName
            .computeIfAbsent(label.student().toLowerCase(Locale.ROOT), key -> new TreeMap<>())
            .computeIfAbsent(label.id(), key -> new ArrayList<>())
            .add(new Upload(path, name, isFolder, label, read.isPresent()));
      }
    }
    List<Submission> submissions = new ArrayList<>();
    for (Map<String, List<Upload>> namesakes : byName.values()) {
      for (List<Upload> all : namesakes.values()) {
        List<Upload> attempt = latest(all);
        Label label = attempt.get(0).label();
        String name = label.student() + (namesakes.size() > 1 ? " (" + label.id() + ")" : "");
        submissions.add(submission(name, attempt, snapshots));
      }
    }
    return submissions;
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> paths = entries.limit(MAX_UPLOADS + 1).sorted().toList();
      if (paths.size() > MAX_UPLOADS) {
        throw new BadInputException(folder + " is over the limit of 20,000 uploads");
      }
      return paths;
    } catch (IOException e) {
      throw new BadInputException("cannot read " + folder + ": " + IoProblems.describe(e), e);
    }
  }

  private static List<Upload> latest(List<Upload> all) {
    List<Upload> work = all.stream().filter(upload -> !upload.isPaperwork()).toList();
    Comparator<Upload> order = Comparator.comparing(Upload::label, UploadPattern.BY_ATTEMPT);
    Upload last = Collections.max(work.isEmpty() ? all : work, order);
    // A loose text file that the student named may be the bot's data.
    return all.stream()
        .filter(upload -> order.compare(upload, last) == 0)
        .filter(
            upload ->
                work.isEmpty() || work.contains(upload) || (upload.isData() && !last.isWhole()))
        .toList();
  }

  private static Submission submission(String name, List<Upload> attempt, Snapshots snapshots) {
    String uploads = attempt.stream().map(Upload::name).collect(Collectors.joining(", "));
    try {
      return new Submission(name, uploads, Optional.of(snapshot(attempt, snapshots)), "");
    } catch (SubmissionRefusedException e) {
      return new Submission(name, uploads, Optional.empty(), String.valueOf(e.getMessage()));
    }
  }

  /** An attempt's loose files form one bot. Several complete bots in it must be identical. */
  private static Snapshot snapshot(List<Upload> attempt, Snapshots snapshots)
      throws SubmissionRefusedException {
    if (!attempt.get(0).fits()) {
      throw new SubmissionRefusedException("its name does not fit upload_pattern: rename it");
    }
    Map<String, Path> loose = new TreeMap<>();
    List<Snapshot> found = new ArrayList<>();
    for (Upload upload : attempt) {
      if (upload.isWhole()) {
        found.add(snapshots.take(upload.path(), upload.name()));
      } else if (loose.put(upload.label().file(), upload.path()) != null) {
        throw ambiguous();
      }
    }
    if (!loose.isEmpty()) {
      found.add(snapshots.take(loose));
    }
    if (found.stream().map(Snapshot::key).distinct().count() > 1) {
      throw ambiguous();
    }
    return found.get(0);
  }

  private static SubmissionRefusedException ambiguous() {
    return new SubmissionRefusedException(
        "it is ambiguous: these uploads differ, and their names don't say which came last. Keep"
            + " one");
  }
}
