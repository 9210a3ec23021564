package kingmaker.arena.bot.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.Printable;

/** A folder with a {@code bot.toml}. It is built when it has changed, and not otherwise. */
final class FolderBot implements BotSource {
  private final Path dir;
  private final String folderName;
  private final BotFile file;
  private final BuildFolder builds;
  private final String sourcesFingerprint;
  private final List<String> args;
  private final Params params;
  private final String fingerprint;

  private FolderBot(Path given, BotFile file) throws IOException {
    this.dir = given.toRealPath();
    this.folderName = String.valueOf(given.toAbsolutePath().normalize().getFileName());
    this.file = file;
    this.builds = new BuildFolder(dir);
    this.sourcesFingerprint = fingerprintOf(builds.betweenBuilds(this::sources));
    this.args = file.args();
    this.params = file.params();
    this.fingerprint = fullFingerprint();
  }

  private FolderBot(FolderBot base, List<String> args, Params params) {
    this.dir = base.dir;
    this.folderName = base.folderName;
    this.file = base.file;
    this.builds = base.builds;
    this.sourcesFingerprint = base.sourcesFingerprint;
    this.args = List.copyOf(args);
    this.params = params;
    this.fingerprint = fullFingerprint();
  }

  static FolderBot read(Path dir) {
    BotFile file = BotFile.read(dir);
    try {
      return new FolderBot(dir, file);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + dir + ": " + IoProblems.describe(e), e);
    }
  }

  @Override
  public Optional<Path> folder() {
    return Optional.of(dir);
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public Params params() {
    return params;
  }

  @Override
  public BotSource withParam(String name, double value) {
    return new FolderBot(this, args, params.with(name, value));
  }

  @Override
  public BotSource withArgs(List<String> others) {
    return new FolderBot(this, others, params);
  }

  @Override
  public Optional<String> suggestedName() {
    return Optional.of(file.name().orElse(folderName));
  }

  @Override
  public boolean plays(String gameId) {
    return file.games().isEmpty() || file.games().contains(gameId);
  }

  @Override
  public Program prepare(BuildContext buildContext) throws NotRunnableException {
    try {
      return built(buildContext);
    } catch (InvalidPathException e) {
      // For example a Java class name with characters that are not allowed in a path.
      throw new NotRunnableException(
          "this system has no file name like \""
              + Printable.line(Printable.excerpt(e.getInput(), 100))
              + "\": rename it",
          e);
    }
  }

  @Override
  public BotPackage pack(Optional<SandboxPolicy> sandbox) {
    Set<String> made = BuildRecord.read(inPlaceRecord()).additions();
    Predicate<Path> built = path -> made.contains(FolderScan.nameOf(path));
    List<Path> named = new ArrayList<>(file.recipe().namedFiles(dir));
    named.addAll(argsAsCommand().namedFiles(dir));
    return BotFileSelector.ofFolder(dir, file.ignored().or(built), named, args, sandbox);
  }

  private Program built(BuildContext buildContext) throws NotRunnableException {
    BuildRecipe recipe = file.recipe();
    Optional<BotSandboxing> sandboxing = buildContext.sandboxing();
    sandboxing.ifPresent(sandbox -> sandbox.requireNoSecret(dir));
    Program plain =
        recipe.run(
            recipe.builds()
                ? builds.exclusively(() -> bringUpToDate(buildContext))
                : new BuildRecipe.Inputs(dir, Set.of(), "", buildContext));
    List<String> command = Stream.concat(plain.command().stream(), args.stream()).toList();
    Program program = new Program(command, plain.dir(), plain.environment());
    return sandboxing.isPresent() ? sandboxing.get().bot(program, List.of(dir)) : program;
  }

  private void run(Program build, Optional<Path> output, BuildContext buildContext)
      throws IOException, NotRunnableException {
    Optional<BotSandboxing> sandboxing = buildContext.sandboxing();
    String printed =
        sandboxing.isPresent()
            ? sandboxing.get().build(build, output)
            : new BuildRunner(buildContext.buildTime()).run(build);
    // A build outside the sandbox may have deleted the folder.
    if (Files.isDirectory(builds.file(""))) {
      Files.writeString(builds.file(BuildFolder.OUTPUT), printed);
    }
  }

  private BuildRecipe.Inputs bringUpToDate(BuildContext buildContext)
      throws IOException, NotRunnableException {
    SortedMap<String, String> sources = BuildRecord.read(inPlaceRecord()).undo(digestsOrFail(""));
    String key = buildKey(sources, buildContext);
    BuildRecipe.Inputs job =
        new BuildRecipe.Inputs(dir, sources.keySet(), BuildFolder.NAME + "/" + key, buildContext);
    boolean inPlace = file.recipe() instanceof ExplicitRecipe;
    Path recordFile = inPlace ? inPlaceRecord() : builds.file(key).resolve(BuildRecord.NAME);
    if (!BuildRecord.read(recordFile).standsFor(key, dir)) {
      Program build = file.recipe().build(job);
      buildContext.log().notice("Building " + suggestedName().orElseThrow());
      if (inPlace) {
        buildInPlace(build, key, sources, buildContext);
      } else {
        builds.makeRoomFor(builds.file(key));
        run(build, Optional.of(Path.of(job.output())), buildContext);
        Set<String> outputs = new HashSet<>();
        FolderScan.stamps(builds.file(key))
            .keySet()
            .forEach(name -> outputs.add(job.output() + "/" + name));
        new BuildRecord(key, outputs, Map.of()).write(recordFile);
      }
    }
    return job;
  }

  /** Runs the author's own build, and notes what it wrote, even if it then fails. */
  private void buildInPlace(
      Program build, String key, Map<String, String> sources, BuildContext buildContext)
      throws IOException, NotRunnableException {
    BuildRecord earlier = BuildRecord.read(inPlaceRecord());
    new BuildRecord("", earlier.outputs(), earlier.edits()).write(inPlaceRecord());
    Map<String, String> before = FolderScan.stamps(dir);
    String built = "";
    try {
      run(build, Optional.empty(), buildContext);
      built = key;
    } finally {
      Map<String, String> after = FolderScan.stamps(dir);
      Set<String> outputs = new HashSet<>(after.keySet());
      outputs.removeIf(
          name ->
              Objects.equals(after.get(name), before.get(name))
                  && !earlier.outputs().contains(name));
      new BuildRecord(
              built, outputs, BuildRecord.edits(sources, digestsOrFail("after its build, ")))
          .write(inPlaceRecord());
    }
  }

  /**
   * A folder that has grown over its limit, as by a build, fails only its own bot, not the whole
   * run.
   */
  private SortedMap<String, String> digestsOrFail(String when) throws NotRunnableException {
    try {
      return digests();
    } catch (BadInputException e) {
      throw new NotRunnableException(when + e.getMessage(), e);
    }
  }

  /** Returns the cache key of a build: one version of the sources on one kind of machine. */
  private String buildKey(Map<String, String> sources, BuildContext buildContext)
      throws IOException {
    List<String> parts = new ArrayList<>(List.of(fingerprintOf(sources)));
    parts.addAll(List.of(System.getProperty("os.name"), System.getProperty("os.arch")));
    if (sources.keySet().stream().anyMatch(name -> name.endsWith(".java"))) {
      parts.add(Integer.toString(Runtime.version().feature()));
      for (Path library : Jvm.libraries(buildContext)) {
        if (OperatingSystem.current().isFile(library)) {
          parts.add(Files.size(library) + " " + Files.getLastModifiedTime(library));
        }
      }
    }
    return Digests.of(parts);
  }

  /** Arguments and parameters change how the bot plays, but not what is built. */
  private String fullFingerprint() {
    if (args.isEmpty() && params.all().isEmpty()) {
      return sourcesFingerprint;
    }
    List<String> parts = new ArrayList<>(List.of(sourcesFingerprint, Digests.of(args)));
    argsAsCommand().namedFiles(dir).forEach(named -> parts.add(Digests.of(named)));
    parts.addAll(params.identity());
    return Digests.of(parts);
  }

  /**
   * Returns the arguments after a placeholder for the program, to find the files that they name.
   */
  private ExplicitRecipe argsAsCommand() {
    return new ExplicitRecipe(List.of(), Stream.concat(Stream.of("bot"), args.stream()).toList());
  }

  private String fingerprintOf(Map<String, String> sources) {
    List<String> parts = new ArrayList<>(file.recipe().identity());
    sources.forEach((name, digest) -> parts.addAll(List.of(name, digest)));
    return Digests.of(parts);
  }

  private SortedMap<String, String> sources() {
    return BuildRecord.read(inPlaceRecord()).undo(digests());
  }

  /**
   * Digests the recipe instead of bot.toml, so that changing a name or comment replays no games.
   */
  private SortedMap<String, String> digests() {
    SortedMap<String, String> digests = FolderScan.digests(dir, file.ignored());
    digests.remove(BotFile.NAME);
    for (Path named : file.recipe().namedFiles(dir)) {
      Path plain = named.normalize();
      String name =
          plain.startsWith(dir)
              ? FolderScan.nameOf(dir.relativize(plain))
              : "../" + plain.getFileName();
      digests.computeIfAbsent(name, absent -> Digests.of(named));
    }
    return digests;
  }

  private Path inPlaceRecord() {
    return builds.file(BuildRecord.NAME);
  }
}
