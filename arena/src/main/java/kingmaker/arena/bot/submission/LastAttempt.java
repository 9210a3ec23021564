package kingmaker.arena.bot.submission;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.CourseDownload.Upload;
import kingmaker.arena.bot.submission.Provenance.PassedOver;

/** Chooses, among all uploads of one student or group, those that form their bot. */
final class LastAttempt {
  private final List<Upload> all;
  private final List<Upload> counted;
  private final List<PassedOver> passedOver = new ArrayList<>();

  LastAttempt(List<Upload> all) {
    this.all = all;
    counted = new ArrayList<>(all);
    List<Upload> work = all.stream().filter(upload -> !upload.isPaperwork()).toList();
    List<Upload> ordered = work.isEmpty() ? all : work;
    List<AttemptOrder> orders = ordered.stream().map(u -> u.label().attempt()).distinct().toList();
    passOver("an earlier attempt", u -> orders.stream().anyMatch(u.label().attempt()::isBefore));
    if (work.isEmpty()) {
      return;
    }
    // A loose text file that the student named may be the bot's data.
    List<Upload> loose = counted.stream().filter(u -> work.contains(u) && !u.isWhole()).toList();
    passOver(
        "a document",
        u -> u.isPaperwork() && !(u.isData() && loose.stream().anyMatch(o -> together(u, o))));
    List<Upload> kept = List.copyOf(counted);
    passOver("an earlier attempt", u -> kept.stream().anyMatch(other -> replaces(other, u)));
    if (counted.stream().anyMatch(Upload::isWhole) && loose.stream().noneMatch(u -> isCode(u))) {
      passOver("not part of the packed bot", upload -> !upload.isWhole());
    }
  }

  UploadLabel label() {
    return counted.get(0).label();
  }

  /** Returns the names under which an earlier run may have listed this entry's uploads. */
  Stream<String> uploadNames() {
    return Stream.concat(
        Stream.of(uploads()), Stream.concat(counted.stream(), all.stream()).map(Upload::name));
  }

  Submission submission(String name, Snapshots snapshots) {
    UploadLabel label = label();
    Provenance provenance =
        new Provenance(
            label.system().title(),
            label.authors(),
            counted.stream().allMatch(upload -> upload.label().late()),
            label.prefix(),
            "",
            passedOver);
    Submission empty = new Submission(name, uploads(), Optional.empty(), "", provenance);
    if (!counted.get(0).fits()) {
      String reason = "its name does not fit upload_pattern: rename it";
      return counted.get(0).isPaperwork() ? empty.refused(reason) : empty.unsure(reason);
    }
    List<Provenance.Author> named =
        all.stream()
            .filter(u -> u.label().system() != CourseSystem.NONE)
            .map(u -> u.label().authors().get(0))
            .toList();
    if (label.system() != CourseSystem.GRADESCOPE
        && named.stream().anyMatch(author -> haveOtherIds(author, named.get(0)))) {
      Provenance several =
          new Provenance(
              provenance.system(), named.stream().distinct().toList(), false, "", "", List.of());
      return new Submission(name, uploads(), Optional.empty(), "", several)
          .unsure("upload_pattern gives several students this name: remove upload_pattern");
    }
    try {
      List<Snapshot> found = snapshots(snapshots);
      if (found.stream().map(Snapshot::key).distinct().count() == 1) {
        return new Submission(name, uploads(), Optional.of(found.get(0)), "", provenance);
      }
    } catch (SubmissionRefusedException e) {
      if (e.isMachineFault()) {
        return empty.unsure(String.valueOf(e.getMessage()));
      }
      // If one of several bots is broken, the other may be the one that counts.
      if (bots().size() == 1 || counted.stream().allMatch(Upload::isPaperwork)) {
        return empty.refused(String.valueOf(e.getMessage()));
      }
    }
    return empty.unsure(
        "it is ambiguous: these uploads differ, and their names don't say which came last. Keep"
            + " one, or list the others in ignore_uploads: \""
            + counted.stream().map(Upload::fullName).collect(Collectors.joining("\", \""))
            + "\"");
  }

  private static boolean haveOtherIds(Provenance.Author a, Provenance.Author b) {
    return !a.ids().equals(b.ids()) && Collections.disjoint(a.ids(), b.ids());
  }

  private String uploads() {
    return counted.stream().map(Upload::name).distinct().collect(Collectors.joining(", "));
  }

  private void passOver(String reason, Predicate<Upload> which) {
    counted.stream().filter(which).forEach(u -> passedOver.add(new PassedOver(u.name(), reason)));
    counted.removeIf(which);
  }

  /** Each folder or archive is a bot, and so are the loose files of one attempt together. */
  private List<List<Upload>> bots() {
    List<List<Upload>> bots = new ArrayList<>();
    for (Upload upload : counted) {
      bots.stream()
          .filter(bot -> !upload.isWhole() && !bot.get(0).isWhole() && together(bot.get(0), upload))
          .findFirst()
          .ifPresentOrElse(
              bot -> bot.add(upload), () -> bots.add(new ArrayList<>(List.of(upload))));
    }
    return bots;
  }

  /** Returns nothing if two files of one bot have the same name. */
  private List<Snapshot> snapshots(Snapshots snapshots) throws SubmissionRefusedException {
    List<Snapshot> found = new ArrayList<>();
    for (List<Upload> bot : bots()) {
      Map<String, Path> files = new TreeMap<>();
      for (Upload upload : bot) {
        String name = upload.isWhole() ? upload.name() : fileName(upload, bot);
        Path path = upload.item().path();
        boolean repacked = upload.item().isFolder() && !Files.isDirectory(path);
        if (files.put(repacked ? name + ".zip" : name, path) != null) {
          return List.of();
        }
      }
      found.add(snapshots.take(files));
    }
    return found;
  }

  /** In data-1.txt and data-2.txt the numbers are the student's, and not Canvas's. */
  private static String fileName(Upload upload, List<Upload> bot) {
    UploadLabel label = upload.label();
    boolean numbered =
        label.system() == CourseSystem.CANVAS
            && bot.stream().filter(other -> other.label().file().equals(label.file())).count() > 1;
    return numbered ? CanvasNames.file(upload.name()) : label.file();
  }

  private static boolean together(Upload a, Upload b) {
    return a.source().equals(b.source()) && a.label().attempt().equals(b.label().attempt());
  }

  /** Two Canvas downloads that were unpacked into one folder give both bot.py and bot-1.py. */
  private static boolean replaces(Upload later, Upload earlier) {
    return later.label().system() == CourseSystem.CANVAS
        && later.label().file().equals(earlier.label().file())
        && (later.isWhole() || isCode(later))
        && CanvasNames.attachment(later.name()).compareTo(CanvasNames.attachment(earlier.name()))
            > 0;
  }

  private static boolean isCode(Upload upload) {
    String file = upload.label().file();
    return FileNames.isSource(file)
        || FileNames.isBotToml(file)
        || FileNames.isNotebook(file)
        || FileNames.isProjectFile(file);
  }
}
