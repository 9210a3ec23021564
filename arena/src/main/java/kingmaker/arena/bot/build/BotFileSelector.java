package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.bot.sandbox.SandboxPolicy;

/**
 * Selects the files that are sent to a worker with a bot. A sandboxed bot gets only files that it
 * may see.
 */
final class BotFileSelector {
  private static final Pattern INTERPRETER =
      Pattern.compile("(python|pypy|node|nodejs|java)[\\d.]*(\\.exe)?");
  private static final Pattern SCRIPT = Pattern.compile(".*\\.(py|js|mjs|cjs)");

  /**
   * Cache folders, which running a bot creates and removes. Including them would change its hash.
   */
  private static final Pattern CACHE = Pattern.compile("\\..*|__pycache__");

  private final Path dir;
  private final Optional<SandboxPolicy> sandbox;
  private final Set<Path> files = new TreeSet<>();

  private BotFileSelector(Path dir, Optional<SandboxPolicy> sandbox) {
    this.dir = dir.normalize();
    this.sandbox = sandbox;
  }

  /** The {@code named} files are included even if the ignore list matches them. */
  static BotPackage ofFolder(
      Path dir,
      Predicate<Path> ignored,
      Collection<Path> named,
      List<String> args,
      Optional<SandboxPolicy> sandbox) {
    BotFileSelector packing = new BotFileSelector(dir, sandbox);
    packing.addFolder(packing.dir, ignored);
    packing.files.add(packing.dir.resolve(BotFile.NAME));
    named.stream()
        .map(Path::normalize)
        .filter(file -> sandbox.isEmpty() || file.startsWith(packing.dir))
        .filter(file -> !packing.isRuntime(file))
        .forEach(packing::add);
    return packing.botPackage(BotPackage.Kind.FOLDER, args);
  }

  static BotPackage ofCommand(
      BotCommandLine line, boolean ownFolder, Optional<SandboxPolicy> sandbox) {
    BotFileSelector packing = new BotFileSelector(line.dir(), sandbox);
    if (ownFolder && !packing.holdsSecret(packing.dir)) {
      packing.addFolder(packing.dir, new IgnoreList(List.of(), false));
    }
    List<String> words = new ArrayList<>();
    for (int i = 0; i < line.words().size(); i++) {
      String word = line.words().get(i);
      for (Path folder : line.classFoldersNamedBy(i)) {
        if (!packing.holdsSecret(folder)) {
          FolderScan.classFilesIn(folder.normalize()).forEach(packing::add);
          word = packing.relative(word, folder);
        }
      }
      for (Path file : line.filesNamedBy(i)) {
        if (i == 0 && packing.isRuntime(file.normalize())) {
          word = file.toString();
        } else if (!file.toString().endsWith(".log") && packing.add(file.normalize())) {
          word = packing.relative(word, file);
          packing.addScriptsBeside(file.normalize());
        }
      }
      words.add(word);
    }
    return packing.botPackage(BotPackage.Kind.COMMAND, words);
  }

  /**
   * Also includes what the bot needs although its fingerprint leaves it out: installed packages,
   * and ignored folders that it may write to, which are sent empty.
   */
  private void addFolder(Path folder, Predicate<Path> ignored) {
    Predicate<Path> leftOut = path -> ignored.test(path) && !isInPackages(path);
    FolderScan.sources(folder, leftOut).values().forEach(this::add);
    FolderScan.folders(folder, leftOut).stream()
        .filter(inner -> !CACHE.matcher(inner.getFileName().toString()).matches())
        .forEach(this::add);
  }

  private static boolean isInPackages(Path relative) {
    return relative.startsWith("node_modules");
  }

  /**
   * Adds the scripts that this one may import. Not for the sandbox, where they could be other bots.
   */
  private void addScriptsBeside(Path file) {
    String name = file.getFileName().toString();
    if (sandbox.isEmpty() && SCRIPT.matcher(name).matches()) {
      String ending = name.substring(name.lastIndexOf('.'));
      FolderScan.sources(file.resolveSibling(""), other -> !other.toString().endsWith(ending))
          .values()
          .forEach(this::add);
    }
  }

  private boolean add(Path file) {
    boolean leadsOut =
        file.startsWith(dir) && !RuntimeLocator.real(file).startsWith(RuntimeLocator.real(dir));
    if (sandbox.isPresent() && (leadsOut || holdsSecret(file))) {
      return false;
    }
    files.add(file);
    return true;
  }

  private boolean holdsSecret(Path path) {
    Path real = RuntimeLocator.real(path);
    return sandbox.stream()
        .flatMap(
            policy ->
                Stream.concat(
                    policy.hidden().stream().map(RuntimeLocator::real),
                    policy.botFolders().stream()
                        .map(RuntimeLocator::real)
                        .filter(d -> !d.equals(real))))
        .anyMatch(secret -> secret.startsWith(real));
  }

  /** Interpreters and installed programs are not sent: each machine uses its own. */
  private boolean isRuntime(Path program) {
    return INTERPRETER.matcher(program.getFileName().toString()).matches()
        || (!program.startsWith(dir) && program.resolveSibling("").endsWith("bin"));
  }

  /** Rewrites a word that gives this file by its full path. */
  private String relative(String word, Path file) {
    return word.replace(
        file.toString(), "./" + FolderScan.nameOf(dir.relativize(file.normalize())));
  }

  private BotPackage botPackage(BotPackage.Kind kind, List<String> words) {
    Path root = dir;
    for (Path file : files) {
      while (!file.startsWith(root)) {
        root = root.resolve("..").normalize();
      }
    }
    SortedMap<String, Path> named = new TreeMap<>();
    for (Path file : files) {
      named.put(FolderScan.nameOf(root.relativize(file)), file);
    }
    return new BotPackage(
        new BotPackage.Label(kind, words, FolderScan.nameOf(root.relativize(dir))), named);
  }
}
