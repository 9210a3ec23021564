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

/** A bundled sample bot, run as a process like any other. */
record SampleBot(String name, OptionalLong nodes) implements BotSource {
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
    Optional<String> objection = ProgramGame.whySampleCannotPlay(name, rules.game());
    if (objection.isPresent()) {
      throw new BadInputException(objection.get());
    }
    return this;
  }

  @Override
  public Program prepare(BuildContext buildContext) throws NotRunnableException {
    List<String> arguments = new ArrayList<>(List.of(name));
    nodes.ifPresent(budget -> arguments.addAll(List.of("--nodes", Long.toString(budget))));
    return program(arguments, List.of(), buildContext);
  }

  /**
   * Returns the program that runs a sample. In the sandbox, only this bot sees the {@code own}
   * files.
   */
  static Program program(List<String> arguments, List<Path> own, BuildContext buildContext)
      throws NotRunnableException {
    List<String> main = new ArrayList<>(List.of(Samples.class.getName()));
    main.addAll(arguments);
    List<String> command = Jvm.command(Samples.jvmOptions(), List.of(), main, buildContext);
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
    return new SampleBot(words.get(0), words.stream().skip(1).mapToLong(Long::parseLong).findAny());
  }

  @Override
  public Optional<String> suggestedName() {
    return Optional.of(name);
  }
}
