package kingmaker.arena.bot.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.process.Program;

/**
 * Java: javac compiles the folder against the arena's own jar and the jars in {@code lib}.
 *
 * @param main a source file, or the full name of a class
 */
record JavaRecipe(String main) implements LanguageRecipe {
  private static final Pattern PACKAGE = Pattern.compile("\\A\\W*package\\s+([^\\s;]+)\\s*;");
  private static final Pattern LEFT_OUT =
      Pattern.compile("(src/)?tests?/.*|(.*/)?module-info\\.java|.*Tests?\\.java");

  @Override
  public Language language() {
    return Language.JAVA;
  }

  @Override
  public List<Path> namedFiles(Path dir) {
    return main.endsWith(".java") ? List.of(dir.resolve(main)) : List.of();
  }

  @Override
  public boolean builds() {
    return true;
  }

  @Override
  public Program build(Inputs job) throws NotRunnableException {
    List<String> command = new ArrayList<>(List.of(LanguageTool.JAVAC.require()));
    command.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"));
    command.addAll(List.of("-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-proc:none", "-g"));
    if (Jvm.tool("javac").isEmpty()) {
      command.addAll(List.of("--release", Integer.toString(Runtime.version().feature())));
    }
    command.addAll(List.of("-cp", Jvm.classPath(jars(job), job.buildContext())));
    // With a source path, a file that is left out below is still compiled if the bot uses it.
    command.addAll(List.of("-sourcepath", ".", "-d", job.output()));
    job.sources().stream()
        .filter(name -> name.endsWith(".java"))
        .filter(name -> name.equals(main) || !LEFT_OUT.matcher(name).matches())
        .forEach(name -> command.add("./" + name));
    return new Program(command, job.dir(), Map.of());
  }

  @Override
  public Program run(Inputs job) throws NotRunnableException {
    String mainClass = mainClass(job.dir());
    Path classFile = Path.of(job.output(), mainClass.replace('.', '/') + ".class");
    if (!Files.exists(job.dir().resolve(classFile))) {
      throw new NotRunnableException(
          "the build made no class %s: set main in bot.toml to the file that has the main method"
              .formatted(mainClass));
    }
    List<String> ownCode = new ArrayList<>(List.of(job.output()));
    ownCode.addAll(jars(job));
    ownCode.addAll(List.of("src/main/resources", "."));
    List<String> options = List.of("-XX:+UseSerialGC", "-Dfile.encoding=UTF-8");
    return new Program(
        Jvm.command(options, ownCode, List.of(mainClass), job.buildContext()), job.dir(), Map.of());
  }

  private static List<String> jars(Inputs job) {
    return job.sources().stream().filter(name -> name.matches("lib/[^/]*\\.jar")).toList();
  }

  private String mainClass(Path dir) throws NotRunnableException {
    if (!main.endsWith(".java")) {
      return main;
    }
    String name = main.substring(main.lastIndexOf('/') + 1, main.lastIndexOf('.'));
    Matcher declared = PACKAGE.matcher(SourceText.withoutComments(dir.resolve(main)));
    return declared.find() ? declared.group(1) + "." + name : name;
  }
}
