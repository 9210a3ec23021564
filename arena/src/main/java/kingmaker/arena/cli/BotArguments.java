package kingmaker.arena.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.GitRevisions;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import kingmaker.samples.Perfect;
import kingmaker.samples.Samples;

/** Reads bots from a command line. They can be used until this is closed. */
final class BotArguments implements AutoCloseable {
  static final String KINDS =
      "A folder with a bot.toml, a source file, a command in quotes, or a sample: random, greedy,"
          + " mcts, alphabeta, or with a table perfect, or perfect:0.1 for that chance of error."
          + " DIR@REV is the folder at a git revision, and DIR:x=20,y=3 overrides its parameters."
          + " alphabeta:1000 searches that many nodes. BOT:move_ms=200, or bank_ms, increment_ms or"
          + " nodes, gives one bot limits of its own.";

  private static final int LONGEST_SUFFIX = 40;
  private static final Pattern SAMPLE_WITH_NODES = Pattern.compile("(?i)(alphabeta|mcts):(.*)");
  private static final Path HERE = Path.of("");

  private final SourceFiles sourceFiles = new SourceFiles();
  private final Set<String> names;

  /** No bot is given one of the {@code reserved} names. */
  BotArguments(String... reserved) {
    names = new HashSet<>(List.of(reserved));
  }

  /** Returns the bot that one argument stands for, under a name that no earlier one has. */
  Entry read(String argument) {
    if (argument.isBlank()) {
      throw new BadInputException("a bot's argument is empty. " + KINDS);
    }
    Optional<Entry> named = variant(argument);
    if (named.isPresent()) {
      return named.get();
    }
    List<String> words = ShellWords.split(argument);
    if (words.size() < 2 && (words.isEmpty() || !isProgram(words.get(0)))) {
      throw new BadInputException(
          "there is no folder, file, program or sample \"%s\". The samples are %s, %s"
              .formatted(argument, String.join(", ", Samples.names()), Perfect.NAME));
    }
    return command(words);
  }

  /** Returns the bot that these words start. One word that is no program may be any kind of bot. */
  Entry readCommand(List<String> words) {
    String first = words.get(0);
    if (words.size() > 1 || isProgram(first)) {
      return command(words);
    }
    return variant(first).orElseGet(() -> command(ShellWords.split(first)));
  }

  @Override
  public void close() {
    sourceFiles.close();
  }

  /** Reads a bot that may have a revision and overrides. They become part of its name. */
  private Optional<Entry> variant(String argument) {
    Optional<BotOverrides> overrides =
        existing(argument).isPresent() ? Optional.empty() : BotOverrides.of(argument);
    String bot = overrides.map(BotOverrides::bot).orElse(argument);
    Optional<BotSource> found = named(bot);
    Optional<RevisionArgument> revision =
        found.isPresent() ? Optional.empty() : RevisionArgument.of(bot);
    if (revision.isPresent()) {
      RevisionArgument old = revision.get();
      found =
          Optional.of(at(GitRevisions.requireBotFile(old.checkOut(), old.path(), old.revision())));
    }
    String suffix =
        Printable.excerpt(
            revision.map(old -> "@" + old.revision()).orElse("") + argument.substring(bot.length()),
            LONGEST_SUFFIX);
    return found
        .map(
            source ->
                overrides
                    .map(given -> given.applyTo(source))
                    .orElse(new BotOverrides.Applied(source, SeatLimits.USUAL)))
        .map(
            given ->
                enter(given.source(), shownName(given.source(), bot) + suffix)
                    .withLimits(given.limits()));
  }

  /** A sample's node budget is part of its name, so that two of one kind can be told apart. */
  private static String shownName(BotSource source, String bot) {
    boolean budget = existing(bot).isEmpty() && SAMPLE_WITH_NODES.matcher(bot).matches();
    return budget ? bot.toLowerCase(Locale.ROOT) : source.suggestedName().orElse(bot);
  }

  private Optional<BotSource> named(String argument) {
    Optional<Path> path = existing(argument);
    String sample = argument.toLowerCase(Locale.ROOT);
    if (Samples.names().contains(path.isPresent() ? argument : sample)) {
      return Optional.of(BotSource.sample(sample, OptionalLong.empty()));
    }
    return path.map(this::at).or(() -> searching(sample)).or(() -> perfect(sample));
  }

  private static Optional<BotSource> searching(String argument) {
    Matcher parts = SAMPLE_WITH_NODES.matcher(argument);
    if (!parts.matches()) {
      return Optional.empty();
    }
    long nodes = parts.group(2).matches("\\d{1,10}") ? Long.parseLong(parts.group(2)) : 0;
    if (nodes < 1 || nodes > Integer.MAX_VALUE) {
      throw new BadInputException(
          Printable.excerpt(argument, 60)
              + ": give a whole number of nodes from 1, as in "
              + parts.group(1)
              + ":1000");
    }
    return Optional.of(BotSource.sample(parts.group(1), OptionalLong.of(nodes)));
  }

  private static Optional<BotSource> perfect(String argument) {
    String[] parts = argument.split(":", 2);
    if (!parts[0].equals(Perfect.NAME)) {
      return Optional.empty();
    }
    try {
      return Optional.of(BotSource.perfect(parts.length == 1 ? 0 : Perfect.errorChance(parts[1])));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(argument + ": " + e.getMessage(), e);
    }
  }

  private BotSource at(Path path) {
    if (Files.isDirectory(path)) {
      return BotSource.folder(path);
    }
    Path file = path.toAbsolutePath();
    if (file.endsWith("bot.toml")) {
      return BotSource.folder(file.resolveSibling(""));
    }
    return sourceFiles.bot(file).orElseGet(() -> BotSource.command(List.of(file.toString()), HERE));
  }

  private Entry command(List<String> words) {
    String first = words.isEmpty() ? "" : words.get(0);
    if (!isProgram(first) && existing(first).filter(Files::isDirectory).isPresent()) {
      String rest = words.stream().skip(1).map(ShellWords::quote).collect(Collectors.joining(" "));
      throw new BadInputException(
          "%s is a folder, so it cannot begin a command. To give a folder bot arguments, write %s. To set a parameter, write %s"
              .formatted(
                  first,
                  ShellWords.quote(first + ":args=" + rest),
                  ShellWords.quote(first + ":NAME=VALUE")));
    }
    BotSource source = BotSource.command(words, HERE);
    return enter(source, source.suggestedName().orElse(first));
  }

  /** Returns the bot under this name, with a number added if an earlier bot has it. */
  Entry enter(BotSource source, String wanted) {
    String name = wanted;
    for (int copy = 2; !names.add(name); copy++) {
      name = wanted + "-" + copy;
    }
    return new Entry(name, source, false);
  }

  static boolean isProgram(String word) {
    return Executables.find(word, HERE).isPresent();
  }

  private static Optional<Path> existing(String name) {
    try {
      return Optional.of(Path.of(name)).filter(path -> !name.isEmpty() && Files.exists(path));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
