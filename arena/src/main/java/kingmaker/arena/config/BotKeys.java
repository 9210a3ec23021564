package kingmaker.arena.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.GitRevisions;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/** The {@code [[bots]]} of a tournament file. */
final class BotKeys {
  static final List<String> KEYS = List.of("bots", "nodes", "info_bytes", KeptVersions.KEY);

  static final int MAX_BOTS = 2000;
  static final int MAX_NAME = 200;

  private static final Set<String> SEARCHING_SAMPLES = Set.of("alphabeta", "mcts");

  private BotKeys() {}

  static List<Entry> entries(TomlSection file, Rules rules, Supplier<Optional<Table>> table) {
    List<TomlSection> sections = file.sections("bots");
    if (sections.size() > MAX_BOTS) {
      throw sections.get(MAX_BOTS).problem("a tournament may have at most " + MAX_BOTS + " bots");
    }
    List<Entry> entries = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (TomlSection bot : sections) {
      Entry entry = entry(bot, rules, table);
      if (!names.add(Normalizer.normalize(entry.name().strip(), Normalizer.Form.NFC))) {
        throw bot.problem(
            "name",
            "duplicate name: two bots are called \"" + entry.name() + "\". Give each its own name");
      }
      entries.add(entry);
    }
    if (entries.size() < rules.players() && !file.has("submissions")) {
      throw file.problem(
          file.has("players") ? "players" : "bots",
          "too few bots: a game needs at least %s, and there %s. Add a [[bots]] section, such as one with sample = \"random\""
              .formatted(rules.players(), entries.size() == 1 ? "is 1" : "are " + entries.size()));
    }
    return LimitKeys.withFileLimits(file, entries);
  }

  /** Returns which of the file's {@link #entries} are staff. */
  static List<Classroom.Staff> staff(TomlSection file, List<Entry> entries) {
    List<TomlSection> sections = file.sections("bots");
    List<Classroom.Staff> staff = new ArrayList<>();
    for (int i = 0; i < sections.size(); i++) {
      TomlSection bot = sections.get(i);
      boolean hidden = bot.bool("hidden").orElse(false);
      if (bot.bool("staff").orElse(file.has("submissions"))) {
        boolean searches = bot.string("sample").filter(SEARCHING_SAMPLES::contains).isPresent();
        staff.add(
            new Classroom.Staff(entries.get(i).name(), hidden, searches && !bot.has("nodes")));
      } else if (hidden) {
        throw bot.problem("hidden", "only a staff bot can be hidden: add staff = true");
      }
    }
    return staff;
  }

  static String checkedName(TomlSection section, String name) {
    if (name.isBlank() || name.length() > MAX_NAME || name.indexOf('\0') >= 0) {
      throw section.problem("name", "a name must be text of 1 to " + MAX_NAME + " characters");
    }
    return name;
  }

  private static Entry entry(TomlSection bot, Rules rules, Supplier<Optional<Table>> table) {
    bot.allowOnly(
        "name",
        "sample",
        "nodes",
        "error_chance",
        "command",
        "dir",
        "rev",
        "params",
        "args",
        KeptVersions.KEY,
        "time",
        "info_bytes",
        "fresh_process",
        "staff",
        "hidden");
    BotSource source = overridden(bot, bot.has("sample") ? sample(bot, rules, table) : own(bot));
    String name =
        bot.string("name")
            .or(
                () ->
                    source
                        .suggestedName()
                        .map(own -> own + bot.string("rev").map(rev -> "@" + rev).orElse("")))
            .orElseThrow(() -> bot.problem("this bot needs a name, as in name = \"mine\""));
    if (!source.plays(rules.game().id())) {
      throw bot.problem(
          "dir",
          "\"%s\" does not play %s: add that to games in its bot.toml, or take the bot out"
              .formatted(name, rules.game().id()));
    }
    return new Entry(checkedName(bot, name), source, bot.bool("fresh_process").orElse(false))
        .withLimits(LimitKeys.ofBot(bot));
  }

  private static BotSource sample(TomlSection bot, Rules rules, Supplier<Optional<Table>> table) {
    for (String key : List.of("command", "dir", "rev")) {
      if (bot.has(key)) {
        throw bot.problem(key, "a bot has either a sample or a " + key + ": keep one");
      }
    }
    BotSource source = RowKeys.sample(bot);
    try {
      return source.withTable(rules, table);
    } catch (BadInputException e) {
      throw bot.problem("sample", String.valueOf(e.getMessage()));
    }
  }

  private static BotSource overridden(TomlSection bot, BotSource declared) {
    BotSource source = declared;
    TomlSection params = bot.section("params");
    for (String name : params.keys()) {
      double value = params.number(name, -Double.MAX_VALUE, Double.MAX_VALUE).orElseThrow();
      BotSource before = source;
      source = placed(params, name, () -> before.withParam(name, value));
    }
    BotSource withParams = source;
    return bot.arguments("args")
        .map(args -> placed(bot, "args", () -> withParams.withArgs(args)))
        .orElse(source);
  }

  private static Path revision(TomlSection bot) {
    String revision = bot.string("rev").orElseThrow();
    Path dir =
        bot.path("dir")
            .orElseThrow(
                () ->
                    bot.problem(
                        "rev", "rev is a git revision of a folder: add dir = \"the folder\""));
    return placed(
        bot,
        "rev",
        () -> {
          Path checkedOut = GitRevisions.inUserCache().checkOut(dir, revision);
          return bot.has("command")
              ? checkedOut
              : GitRevisions.requireBotFile(checkedOut, dir, revision);
        });
  }

  /** Adds the key's line to an error that does not know it. */
  private static <T> T placed(TomlSection section, String key, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw section.problem(key, String.valueOf(e.getMessage()));
    }
  }

  private static BotSource own(TomlSection bot) {
    RowKeys.refuseErrorChance(bot);
    Optional<Path> dir = bot.has("rev") ? Optional.of(revision(bot)) : bot.path("dir");
    if (dir.isPresent() && !Files.isDirectory(dir.get())) {
      throw bot.problem(
          "dir",
          "there is no folder "
              + dir.get()
              + " (paths are relative to the tournament file)"
              + (bot.string("dir").orElse("").contains("@")
                  ? ". A git revision has its own key, as in rev = \"HEAD\""
                  : ""));
    }
    Optional<List<String>> command = bot.command("command");
    if (command.isPresent()) {
      Path file = bot.file().toAbsolutePath().normalize();
      return dir.isPresent() && !file.startsWith(dir.get().toAbsolutePath().normalize())
          ? BotSource.commandInOwn(command.get(), dir.get())
          : BotSource.command(
              command.get(), dir.orElse(bot.file().toAbsolutePath().resolveSibling("")));
    }
    if (dir.isEmpty()) {
      throw bot.problem("this bot has nothing to run: give it a sample, a command or a dir");
    }
    if (!Files.exists(dir.get().resolve("bot.toml"))) {
      throw bot.problem("dir", dir.get() + " has no bot.toml: add one there, or a command here");
    }
    return BotSource.folder(dir.get());
  }
}
