package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.Provenance.Author;

/**
 * Reads the names of Blackboard and GitHub Classroom. They join the assignment and the username
 * with a separator that both may contain, so a name can have several possible usernames.
 */
final class JoinedNames {
  private static final Pattern BLACKBOARD =
      Pattern.compile(
          "(?s)(?<joined>.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");
  private static final Pattern RECEIPT = Pattern.compile("\\A[^\\r\\n]*\\(([^()\\r\\n]+)\\)");
  private static final String CLONES = "-submissions";

  private JoinedNames() {}

  /** Returns the labels by upload. An attempt's receipt says where the username starts. */
  static Map<String, UploadLabel> blackboard(List<DownloadItem> items) {
    Map<String, Matcher> names = new LinkedHashMap<>();
    Map<String, String> usernames = new HashMap<>();
    for (DownloadItem item : items) {
      Matcher name = BLACKBOARD.matcher(item.name());
      if (name.matches()) {
        names.put(item.name(), name);
        String joined = name.group("joined");
        if (name.group("file") == null && !usernames.containsKey(joined)) {
          username(item)
              .filter(username -> joined.endsWith("_" + username))
              .ifPresent(username -> usernames.put(joined, username));
        }
      }
    }
    List<String> assignments =
        usernames.isEmpty()
            ? commonPrefixes(names.values().stream().map(n -> n.group("joined")).toList(), '_')
            : usernames.entrySet().stream()
                .map(e -> e.getKey().substring(0, e.getKey().length() - e.getValue().length()))
                .distinct()
                .toList();
    Map<String, UploadLabel> labels = new HashMap<>();
    names.forEach(
        (upload, name) -> {
          String joined = name.group("joined");
          List<String> possible =
              usernames.containsKey(joined)
                  ? List.of(usernames.get(joined))
                  : suffixes(joined, assignments, '_');
          String file = Objects.requireNonNullElse(name.group("file"), "receipt.html");
          AttemptOrder time = AttemptOrder.of(name.group("time"));
          labels.put(upload, label(CourseSystem.BLACKBOARD, joined, possible, time, file));
        });
    return labels;
  }

  /** Returns the labels by clone. The folder's name gives the assignment, unless it is renamed. */
  static Map<String, UploadLabel> github(DownloadItem folder) {
    List<DownloadItem> clones = folder.contents().stream().filter(DownloadItem::isFolder).toList();
    List<String> names = clones.stream().map(DownloadItem::name).toList();
    boolean named = folder.name().endsWith(CLONES);
    List<String> assignments = List.of();
    if (named) {
      assignments = List.of(folder.name().replaceFirst(CLONES + "$", "-"));
    } else if (clones.size() > 1 && clones.stream().allMatch(JoinedNames::isClone)) {
      assignments = commonPrefixes(names, '-');
    }
    Map<String, UploadLabel> labels = new HashMap<>();
    for (String name : names) {
      if (assignments.stream().anyMatch(start -> name.startsWith(start) && !name.equals(start))) {
        List<String> possible = new ArrayList<>(suffixes(name, assignments, '-'));
        if (!named) {
          // Clones such as team-a and team-b may have no assignment in their names.
          possible.add(name);
        }
        labels.put(name, label(CourseSystem.GITHUB, name, possible, AttemptOrder.UNKNOWN, ""));
      }
    }
    return labels;
  }

  private static Optional<String> username(DownloadItem receipt) {
    try (InputStream in = Files.newInputStream(receipt.path())) {
      Matcher line = RECEIPT.matcher(new String(in.readNBytes(1000), UTF_8));
      return line.find() ? Optional.of(line.group(1)) : Optional.empty();
    } catch (IOException | SubmissionRefusedException unreadable) {
      return Optional.empty();
    }
  }

  private static boolean isClone(DownloadItem folder) {
    return folder.children().stream().anyMatch(item -> item.name().equals(".git"));
  }

  /** An uncertain username must not make the upload an attempt of whoever has that username. */
  private static UploadLabel label(
      CourseSystem system, String joined, List<String> usernames, AttemptOrder time, String file) {
    String likeliest = usernames.get(0);
    String id = usernames.size() == 1 && system != CourseSystem.GITHUB ? likeliest : joined;
    List<Author> authors = List.of(new Author("", List.copyOf(usernames), ""));
    return new UploadLabel(system, likeliest, id, authors, time, file, false, "");
  }

  private static List<String> commonPrefixes(List<String> names, char separator) {
    return names.isEmpty()
        ? List.of()
        : prefixes(names.get(0), separator)
            .filter(prefix -> names.stream().allMatch(name -> name.startsWith(prefix)))
            .toList();
  }

  /** Returns the prefixes that end in the separator, the longest first. */
  private static Stream<String> prefixes(String name, char separator) {
    return IntStream.iterate(name.length() - 2, at -> at > 0, at -> at - 1)
        .filter(at -> name.charAt(at) == separator)
        .mapToObj(at -> name.substring(0, at + 1));
  }

  /** Returns what follows each assignment that fits, or else what follows each separator. */
  private static List<String> suffixes(String name, List<String> assignments, char separator) {
    List<String> all = prefixes(name, separator).toList();
    List<String> fitting = all.stream().filter(assignments::contains).toList();
    List<String> cuts = !fitting.isEmpty() ? fitting : !all.isEmpty() ? all : List.of("");
    return cuts.stream().map(prefix -> name.substring(prefix.length())).toList();
  }
}
