package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.sandbox.SandboxPolicy;

/**
 * A bot given as a command. Its fingerprint covers the command's words and the files that they
 * name.
 */
record CommandBot(BotCommandLine command, boolean ownFolder, String fingerprint)
    implements BotSource {
  static CommandBot of(List<String> words, Path dir, boolean ownFolder) {
    BotCommandLine command = new BotCommandLine(words, dir);
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      parts.addAll(identify(command, i));
    }
    return new CommandBot(command, ownFolder, Digests.of(parts));
  }

  @Override
  public Program prepare(BuildContext buildContext) throws NotRunnableException {
    Program program = command.resolve(buildContext);
    Optional<BotSandboxing> sandboxing = buildContext.sandboxing();
    return sandboxing.isPresent() ? sandboxing.get().command(program, command) : program;
  }

  @Override
  public BotPackage pack(Optional<SandboxPolicy> sandbox) {
    return BotFileSelector.ofCommand(command, ownFolder, sandbox);
  }

  /** Returns the name of the first file that the arguments name, or else of the program's. */
  @Override
  public Optional<String> suggestedName() {
    return IntStream.concat(IntStream.range(1, command.words().size()), IntStream.of(0))
        .boxed()
        .flatMap(index -> command.filesNamedBy(index).stream())
        .findFirst()
        .map(file -> file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", ""));
  }

  /**
   * A word that names files is replaced by their names and contents, so their location does not
   * matter.
   */
  private static List<String> identify(BotCommandLine command, int index) {
    String word = command.words().get(index);
    List<String> parts = new ArrayList<>();
    for (Path file : command.filesNamedBy(index)) {
      String name = file.getFileName().toString();
      if (!name.endsWith(".log")) {
        parts.addAll(List.of(name, Digests.of(file)));
      }
    }
    for (Path folder : command.classFoldersNamedBy(index)) {
      parts.add(Digests.of(FolderScan.classFiles(folder)));
    }
    if (parts.isEmpty()) {
      return List.of(word);
    }
    if (word.startsWith("-")) {
      parts.add(word.substring(0, word.indexOf('=') + 1));
    }
    return parts;
  }
}
