package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.bot.submission.FileNames.quote;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import org.jspecify.annotations.Nullable;

/** Turns Jupyter notebooks into Python files, in a hand-in that has no other bot. */
final class Notebooks {
  /** Signs that a Python file is a program, not only a module for a notebook to import. */
  private static final Pattern PROGRAM =
      Pattern.compile("(?m)__main__|\\bstdin\\b|\\binput\\(|^(kingmaker\\.)?run\\(");

  private static final Pattern WRITE_FILE =
      Pattern.compile("%%(?:writefile|file)\\s+(-a\\s+)?(\\S+)[^\\n]*\\n?");
  private static final Pattern OTHER_LANGUAGE = Pattern.compile("%%(?!time|capture|prun)");
  private static final Pattern MAGIC =
      Pattern.compile("(?m)^([ \\t]*)((?:%%?[a-z]{2}|![a-z./]).*)");

  private record Notebook(@Nullable List<@Nullable Cell> cells) {}

  /** {@code source} is a string or a list of lines. */
  private record Cell(@Nullable String cellType, @Nullable JsonElement source) {}

  private Notebooks() {}

  /** Returns the files with each notebook replaced by its code, or unchanged if a bot is there. */
  static SortedMap<String, byte[]> converted(SortedMap<String, byte[]> given)
      throws SubmissionRefusedException {
    if (given.keySet().stream().noneMatch(FileNames::isNotebook)
        || SubmissionSource.all(given).stream().anyMatch(Notebooks::mayBeTheBot)
        || given.entrySet().stream().anyMatch(Notebooks::describesAnotherBot)) {
      return given;
    }
    SortedMap<String, byte[]> files = new TreeMap<>(given);
    for (Map.Entry<String, byte[]> file : given.entrySet()) {
      if (FileNames.isNotebook(file.getKey())) {
        files.remove(file.getKey());
        code(file.getKey(), file.getValue())
            .forEach((path, text) -> files.putIfAbsent(path, text.getBytes(UTF_8)));
      }
    }
    return files;
  }

  private static boolean mayBeTheBot(SubmissionSource source) {
    boolean helper = ("/" + source.path()).contains("/kingmaker/");
    boolean python = FileNames.ending(source.path()).equals(".py");
    return !helper && (!python || MainFile.hasUsualName(source.path()) || source.has(PROGRAM));
  }

  private static boolean describesAnotherBot(Map.Entry<String, byte[]> file) {
    return FileNames.isBotToml(file.getKey())
        && SubmissionSource.of(file.getKey(), file.getValue()).text().contains("command");
  }

  /** Returns the script, and the files that cells write with %%writefile, by path. */
  private static Map<String, String> code(String path, byte[] bytes)
      throws SubmissionRefusedException {
    Map<String, String> files = new TreeMap<>();
    StringBuilder script = new StringBuilder();
    for (String cell : codeCells(path, bytes)) {
      Matcher written = WRITE_FILE.matcher(cell);
      if (written.lookingAt()) {
        boolean append = written.group(1) != null;
        Optional<String> name =
            SubmissionFiles.ofArchive(List.of()).admit(FileNames.last(written.group(2)));
        String text = cell.substring(written.end()) + "\n";
        name.ifPresent(
            file ->
                files.merge(
                    FileNames.folder(path) + file,
                    text,
                    (old, more) -> append ? old + more : more));
      } else if (!OTHER_LANGUAGE.matcher(cell).lookingAt()) {
        script.append(MAGIC.matcher(cell).replaceAll("$1pass  # $2")).append("\n\n");
      }
    }
    // If a cell writes the bot, the other cells only try it out.
    if (SubmissionSource.all(encoded(files)).stream().noneMatch(Notebooks::mayBeTheBot)) {
      files.putIfAbsent(FileNames.folder(path) + FileNames.stem(path) + ".py", script.toString());
    }
    return files;
  }

  private static Map<String, byte[]> encoded(Map<String, String> texts) {
    return texts.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, text -> text.getValue().getBytes(UTF_8)));
  }

  private static List<String> codeCells(String path, byte[] bytes)
      throws SubmissionRefusedException {
    String damaged =
        quote(path)
            + " is not a notebook with code in it: save it again from Jupyter, or export it as a"
            + " Python script";
    try {
      Notebook notebook =
          Json.read(new String(SubmissionLayout.asUtf8(bytes), UTF_8), Notebook.class);
      List<String> cells =
          Optional.of(notebook).map(Notebook::cells).orElse(List.of()).stream()
              .filter(cell -> cell != null && "code".equals(cell.cellType()))
              .map(cell -> Objects.requireNonNull(cell).source())
              .filter(Objects::nonNull)
              .map(Notebooks::text)
              .toList();
      if (cells.isEmpty()) {
        throw new SubmissionRefusedException(damaged);
      }
      return cells;
    } catch (BadInputException | IllegalStateException | UnsupportedOperationException e) {
      throw new SubmissionRefusedException(damaged, e);
    }
  }

  private static String text(JsonElement source) {
    List<JsonElement> lines =
        source.isJsonArray() ? source.getAsJsonArray().asList() : List.of(source);
    return lines.stream()
        .map(JsonElement::getAsString)
        .collect(Collectors.joining())
        .stripLeading();
  }
}
