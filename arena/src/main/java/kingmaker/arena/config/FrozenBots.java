package kingmaker.arena.config;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.build.BotPackage;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.tournament.run.BotVersion;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.io.FileUtils;

/**
 * The folder in which a tournament keeps a copy of each version of its bots. An index lists every
 * version that was ever entered, so that a number is not used again after its copy is deleted.
 */
final class FrozenBots {
  private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();
  private static final String INDEX = "versions.json";

  /** One version. The names of these components are those in the index, and must not change. */
  record Frozen(
      BotVersion version,
      String fingerprint,
      String folder,
      BotPackage.Label label,
      Map<String, BigDecimal> params) {}

  private final Path root;
  private final List<Frozen> index = new ArrayList<>();

  FrozenBots(Path tournamentFile, String tournament) {
    root =
        tournamentFile
            .toAbsolutePath()
            .resolveSibling(".kingmaker/versions")
            .resolve(folderName(tournament));
    Path file = root.resolve(INDEX);
    try {
      if (Files.exists(file)) {
        Frozen[] listed = GSON.fromJson(Files.readString(file), Frozen[].class);
        if (listed == null) {
          throw new JsonParseException("it is empty");
        }
        index.addAll(List.of(listed));
      }
    } catch (IOException | JsonParseException e) {
      throw new BadInputException(
          "cannot read " + file + ", which lists the kept versions: restore it from a backup", e);
    }
  }

  /** Returns the version that a bot is now. If it is new, it is added, but not yet saved. */
  Frozen current(Entry bot) {
    List<Frozen> known = versionsOf(bot.name());
    for (Frozen frozen : known) {
      if (frozen.fingerprint().equals(bot.fingerprint())) {
        return frozen;
      }
    }
    String entrant = bot.name() + "-v" + (known.size() + 1);
    Frozen frozen =
        new Frozen(
            new BotVersion(
                bot.name(),
                known.size() + 1,
                entrant,
                LocalDate.now(ZoneId.systemDefault()).toString()),
            bot.fingerprint(),
            folderName(entrant),
            bot.source().pack(Optional.empty()).label(),
            bot.params());
    index.add(frozen);
    return frozen;
  }

  List<Frozen> versionsOf(String bot) {
    return index.stream().filter(frozen -> frozen.version().bot().equals(bot)).toList();
  }

  boolean hasCopy(Frozen frozen) {
    return Files.isDirectory(root.resolve(frozen.folder()));
  }

  /** Copies the files that a worker would be sent. The index is written first. */
  void save(Frozen frozen, BotSource source) {
    try {
      Files.createDirectories(root);
      Files.writeString(root.resolve(".gitignore"), "*\n");
      Path draft = Files.createTempDirectory(root, ".draft");
      try {
        Path copy = Files.createDirectory(draft.resolve("files"));
        for (Map.Entry<String, Path> file : source.pack(Optional.empty()).files().entrySet()) {
          Path target = copy.resolve(file.getKey());
          Files.createDirectories(
              Files.isDirectory(file.getValue()) ? target : target.resolveSibling(""));
          if (!Files.isDirectory(file.getValue())) {
            Files.copy(file.getValue(), target, StandardCopyOption.COPY_ATTRIBUTES);
          }
        }
        Files.move(
            Files.writeString(draft.resolve(INDEX), GSON.toJson(index)),
            root.resolve(INDEX),
            StandardCopyOption.ATOMIC_MOVE);
        Files.move(copy, root.resolve(frozen.folder()), StandardCopyOption.ATOMIC_MOVE);
      } finally {
        FileUtils.deleteQuietly(draft.toFile());
      }
    } catch (IOException e) {
      throw new FailedException(
          "cannot keep a version in %s: %s".formatted(root, IoProblems.describe(e)), e);
    }
  }

  /** Returns the bot in a version's copy. */
  BotSource source(Frozen frozen) {
    BotSource source = frozen.label().unpackedIn(root.resolve(frozen.folder()));
    for (Map.Entry<String, BigDecimal> param : frozen.params().entrySet()) {
      source = source.withParam(param.getKey(), param.getValue().doubleValue());
    }
    return source;
  }

  /** The hash tells names apart that differ only in letter case or in the replaced characters. */
  private static String folderName(String name) {
    String plain = name.replaceAll("[^A-Za-z0-9-]", "_");
    return "%s-%06x"
        .formatted(plain.substring(Math.max(0, plain.length() - 40)), Seeds.mix(0, name) >>> 40);
  }
}
