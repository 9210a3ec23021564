package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.samples.Samples;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * A bundled sample bot, run as a process like any other.
 *
 * @param game the rules that it searches with, unless they are in Java
 */
record SampleBot(String name, OptionalLong nodes, Optional<ProgramGame> game) implements BotSource {
  SampleBot {
    if (!Samples.names().contains(name)) {
      throw new BadInputException(
          "there is no sample bot \"%s\": choose from %s"
              .formatted(name, String.join(", ", Samples.names())));
    }
  }

  @Override
  public String fingerprint() {
    String version = name + "-" + Samples.version(name);
    return nodes.isPresent() ? version + "-n" + nodes.getAsLong() : version;
  }

  @Override
  public BotSource withTable(Rules rules, Supplier<Optional<Table>> given) {
    Optional<String> objection = Samples.whyCannotPlay(name, rules.game());
    if (objection.isPresent()) {
      throw new BadInputException(objection.get());
    }
    return rules.game() instanceof ProgramGame program && !name.equals("random")
        ? new SampleBot(name, nodes, Optional.of(program))
        : this;
  }

  @Override
  public Program prepare(BuildContext buildContext) throws NotRunnableException {
    List<String> arguments = new ArrayList<>(List.of(name));
    nodes.ifPresent(budget -> arguments.addAll(List.of("--nodes", Long.toString(budget))));
    if (game.isEmpty()) {
      return program(arguments, List.of(), buildContext);
    }
    Path rules = game.get().classPathFolder();
    List<String> options = new ArrayList<>(Samples.jvmOptions());
    // The arena's manifest, which opens this package for its pipes, applies only with -jar.
    options.add("--add-opens=java.base/java.io=ALL-UNNAMED");
    return program(options, List.of(rules.toString()), arguments, List.of(rules), buildContext);
  }

  /**
   * Returns the program that runs a sample. In the sandbox, only this bot sees the {@code own}
   * files.
   */
  static Program program(List<String> arguments, List<Path> own, BuildContext buildContext)
      throws NotRunnableException {
    return program(Samples.jvmOptions(), List.of(), arguments, own, buildContext);
  }

  private static Program program(
      List<String> options,
      List<String> classPath,
      List<String> arguments,
      List<Path> own,
      BuildContext buildContext)
      throws NotRunnableException {
    List<String> main = new ArrayList<>(List.of(Samples.class.getName()));
    main.addAll(arguments);
    List<String> command = Jvm.command(options, classPath, main, buildContext);
    Optional<BotSandboxing> sandboxing = buildContext.sandboxing();
    return sandboxing.isPresent()
        ? sandboxing.get().bot(new Program(command, Path.of("/"), Map.of()), own)
        : new Program(command, Path.of("").toAbsolutePath(), Map.of());
  }

  @Override
  public BotPackage pack(Optional<SandboxPolicy> sandbox) {
    List<String> words = new ArrayList<>(List.of(name));
    nodes.ifPresent(budget -> words.add(Long.toString(budget)));
    return BotPackage.withoutFiles(BotPackage.Kind.SAMPLE, words);
  }

  static SampleBot of(List<String> words) {
    return new SampleBot(
        words.get(0),
        words.stream().skip(1).mapToLong(Long::parseLong).findAny(),
        Optional.empty());
  }

  @Override
  public Optional<String> suggestedName() {
    return Optional.of(name);
  }
}
