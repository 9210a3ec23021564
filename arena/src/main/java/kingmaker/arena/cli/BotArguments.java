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
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.samples.Perfect;
import kingmaker.samples.Samples;

/** Reads bots from a command line. They can be used until this is closed. */
final class BotArguments implements AutoCloseable {
  static final String KINDS =
      "A folder with a bot.toml, a source file, a command in quotes, or a sample: random, greedy,"
          + " mcts, alphabeta, or with a table perfect, or perfect:0.1 for that chance of error.";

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
    Optional<BotSource> named = named(argument);
    if (named.isPresent()) {
      return enter(named.get(), argument);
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
    return named(first)
        .map(source -> enter(source, first))
        .orElseGet(() -> command(ShellWords.split(first)));
  }

  @Override
  public void close() {
    sourceFiles.close();
  }

  private Optional<BotSource> named(String argument) {
    Optional<Path> path = existing(argument);
    String sample = argument.toLowerCase(Locale.ROOT);
    if (Samples.names().contains(path.isPresent() ? argument : sample)) {
      return Optional.of(BotSource.sample(sample, OptionalLong.empty()));
    }
    return path.map(this::at).or(() -> perfect(sample));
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
    return enter(BotSource.command(words, HERE), words.get(0));
  }

  private Entry enter(BotSource source, String fallback) {
    String wanted = source.suggestedName().orElse(fallback);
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
