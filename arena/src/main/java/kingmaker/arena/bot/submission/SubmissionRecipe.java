package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.bot.submission.FileNames.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BuildSystem;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.build.Params;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.input.TomlSection;
import org.tomlj.Toml;

/**
 * How a hand-in is built and run. Of the author's {@code bot.toml} only that is kept, so it cannot
 * name the bot or point the arena at other files.
 *
 * @param toml the part of the snapshot's {@code bot.toml} that counts for its fingerprint. The
 *     build system does not, so that a project which an earlier release entered keeps its games
 * @param main the main file or class; empty for the author's own command
 * @param summary a few words for a listing
 * @param system what builds the project, if the hand-in is one
 */
record SubmissionRecipe(
    String toml, String main, boolean builds, String summary, Optional<BuildSystem> system) {
  private static final int MAX_TOML_BYTES = 4 << 10;
  private static final int MAX_TOML_LINES = 100;
  private static final int MAX_TOML_BRACKETS = 16;

  /** Follows the hand-in's bot.toml, and works out what that leaves open. */
  static SubmissionRecipe of(Map<String, byte[]> files, Path scratch)
      throws IOException, SubmissionRefusedException {
    byte[] written = files.getOrDefault(SubmissionLayout.BOT_TOML, new byte[0]);
    // The parser can take minutes over a few kilobytes of open brackets and empty lines.
    if (written.length > MAX_TOML_BYTES
        || count(written, "\n") > MAX_TOML_LINES
        || count(withoutFlatTables(written), "[{") > MAX_TOML_BRACKETS) {
      throw new SubmissionRefusedException(
          "bot.toml is over the limit of 4 KiB, 100 lines or 16 opening brackets");
    }
    Path file = Files.write(scratch.resolve(SubmissionLayout.BOT_TOML), written);
    try {
      TomlSection toml = TomlSection.read(file);
      String games =
          toml.strings("games").map(ids -> line("games", ids)).orElse("") + settings(toml);
      return toml.has("command") || toml.has("build")
          ? explicit(toml, games)
          : byLanguage(toml, games, files);
    } catch (BadInputException e) {
      throw new SubmissionRefusedException(
          String.valueOf(e.getMessage()).replace(file.toString(), SubmissionLayout.BOT_TOML), e);
    }
  }

  /** Each parameter is such a table. They hold no other bracket, so they are quick to parse. */
  private static byte[] withoutFlatTables(byte[] text) {
    return new String(text, UTF_8).replaceAll("=[ \t]*\\{[\\w \t=,.+-]*}", "=").getBytes(UTF_8);
  }

  /** Returns the lines for the bot's arguments and the values of its parameters. */
  private static String settings(TomlSection toml) {
    List<String> args = toml.arguments("args").orElse(List.of());
    StringBuilder lines = new StringBuilder();
    if (!args.isEmpty()) {
      requireInside(toml, "args", args);
      lines.append(line("args", args));
    }
    new TreeMap<>(Params.read(toml).values())
        .forEach(
            (name, value) -> lines.append("params." + name + " = " + value.toPlainString() + "\n"));
    return lines.toString();
  }

  private static long count(byte[] text, String characters) {
    return IntStream.range(0, text.length).filter(i -> characters.indexOf(text[i]) >= 0).count();
  }

  private static SubmissionRecipe explicit(TomlSection toml, String games) {
    if (toml.has("main")) {
      throw toml.problem(
          "main", "give either language and main, or build and command: remove one pair");
    }
    List<String> command =
        inside(toml, "command")
            .orElseThrow(() -> toml.problem("build", "add the command that starts the built bot"));
    Optional<List<String>> build = inside(toml, "build");
    return new SubmissionRecipe(
        games + build.map(words -> line("build", words)).orElse("") + line("command", command),
        "",
        build.isPresent(),
        command.stream().map(ShellWords::quote).collect(Collectors.joining(" ")),
        Optional.empty());
  }

  /** The arena itself reads the files that a command names, and does so outside the sandbox. */
  private static Optional<List<String>> inside(TomlSection toml, String key) {
    Optional<List<String>> words = toml.command(key);
    requireInside(toml, key, words.orElse(List.of()));
    return words;
  }

  private static void requireInside(TomlSection toml, String key, List<String> words) {
    for (String word : words) {
      for (String path : word.split("[=:;]", -1)) {
        boolean system = path.startsWith("/usr/") || path.startsWith("/bin/");
        if (List.of(path.split("[/\\\\]", -1)).contains("..")
            || (path.startsWith("/") && !system)) {
          throw toml.problem(
              key, quote(path) + " is outside the bot's folder: give a path from that folder");
        }
      }
    }
  }

  private static SubmissionRecipe byLanguage(
      TomlSection toml, String games, Map<String, byte[]> files) throws SubmissionRefusedException {
    Optional<Language> named = toml.string("language").map(name -> language(toml, name));
    Optional<BuildSystem> system = buildSystem(toml, files);
    String main;
    try {
      main =
          toml.has("main")
              ? main(toml, named, files)
              : MainFile.among(SubmissionSource.all(files), named);
    } catch (SubmissionRefusedException noSingleMain) {
      return project(games, system.orElseThrow(() -> noSingleMain));
    }
    if (system.equals(Optional.of(BuildSystem.CARGO)) && !MainFile.hasUsualName(main)) {
      return project(games, BuildSystem.CARGO);
    }
    Language language =
        named
            .or(() -> FileNames.language(main))
            .orElseThrow(() -> toml.problem("main", "add the language of " + quote(main)));
    Optional<BuildSystem> used =
        system.filter(tool -> language == Language.C || language == Language.CPP);
    return new SubmissionRecipe(
        "%slanguage = %s\nmain = %s\n".formatted(games, text(language.id()), text(main)),
        main,
        language != Language.PYTHON && language != Language.JAVASCRIPT,
        language.id()
            + ", "
            + main
            + used.map(tool -> ", " + tool.id()).orElse("")
            + DownloadedCopies.note(files)
            + Notebooks.note(files),
        used);
  }

  /** Returns the system that bot.toml names, or else that of a project in C, C++ or Rust. */
  private static Optional<BuildSystem> buildSystem(TomlSection toml, Map<String, byte[]> files) {
    if (toml.has("build_with") || toml.has("language") || toml.has("main")) {
      return BuildSystem.read(toml);
    }
    boolean compiled =
        files.keySet().stream().anyMatch(path -> path.matches("(?s).*\\.(c|cc|cpp|cxx|rs)"));
    return BuildSystem.of(files.keySet()).filter(system -> compiled);
  }

  private static SubmissionRecipe project(String games, BuildSystem system) {
    return new SubmissionRecipe(games, "", true, system.id(), Optional.of(system));
  }

  /** Returns the snapshot's whole {@code bot.toml}. */
  String fullToml() {
    return toml + system.map(tool -> "build_with = " + text(tool.id()) + "\n").orElse("");
  }

  private static Language language(TomlSection toml, String name) {
    return Language.named(name)
        .orElseThrow(
            () ->
                toml.problem(
                    "language",
                    "language must be java, python, javascript, cpp or c, not %s. For any other, give build and command"
                        .formatted(quote(name))));
  }

  /** Accepts a file name in the wrong letter case, as Windows and macOS do. */
  private static String main(
      TomlSection toml, Optional<Language> language, Map<String, byte[]> files) {
    String written =
        FileNames.composed(toml.string("main").orElseThrow())
            .replace('\\', '/')
            .replaceFirst("^\\./", "")
            .replaceFirst("\\.ipynb$", ".py");
    if (language.equals(Optional.of(Language.JAVA)) && !written.endsWith(".java")) {
      return written;
    }
    return Stream.concat(
            Stream.of(written).filter(files::containsKey),
            files.keySet().stream().filter(written::equalsIgnoreCase))
        .findFirst()
        .orElseThrow(
            () -> toml.problem("main", "there is no file " + quote(written) + " in the hand-in"));
  }

  private static String line(String key, List<String> words) {
    return words.stream()
        .map(SubmissionRecipe::text)
        .collect(Collectors.joining(", ", key + " = [", "]\n"));
  }

  private static String text(String value) {
    return "\"" + Toml.tomlEscape(value).toString().replace("\\'", "'") + "\"";
  }
}
