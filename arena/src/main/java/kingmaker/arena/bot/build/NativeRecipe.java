package kingmaker.arena.bot.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.bot.process.Program;

/** C or C++: one call of the compiler links the main file with the folder's other sources. */
record NativeRecipe(Language language, String main) implements LanguageRecipe {
  private static final Pattern DEFINES_MAIN = Pattern.compile("\\b(int|auto|void)\\s+main\\s*\\(");
  private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*\"([^\"\\n]+)\"");

  @Override
  public boolean builds() {
    return true;
  }

  @Override
  public Program build(Inputs job) throws NotRunnableException {
    List<String> command = new ArrayList<>(List.of(language.tool().require()));
    command.add(language == Language.CPP ? "-std=c++20" : "-std=gnu17");
    command.addAll(List.of("-O2", "-pthread", "-I.", "-Iinclude", "-o", program(job)));
    units(job).forEach(name -> command.add("./" + name));
    command.add("-lm");
    return new Program(command, job.dir(), Map.of());
  }

  @Override
  public Program run(Inputs job) {
    return compiled(job);
  }

  /** Returns the program that a build has left at {@link #program}. */
  static Program compiled(Inputs job) {
    return new Program(List.of(job.dir().resolve(program(job)).toString()), job.dir(), Map.of());
  }

  static String program(Inputs job) {
    return job.output() + "/bot" + OperatingSystem.current().programNames().compiledEnding();
  }

  /** Leaves out other programs, such as an earlier attempt, and files that a source includes. */
  private List<String> units(Inputs job) throws NotRunnableException {
    String ending = language == Language.CPP ? ".*\\.(cpp|cc|cxx)" : ".*\\.c";
    List<String> others = new ArrayList<>();
    Set<String> included = new HashSet<>();
    for (String name : job.sources()) {
      if (name.equals(main) || name.matches(ending) || name.matches(".*\\.(h|hpp)")) {
        String text = SourceText.withoutComments(job.dir().resolve(name));
        boolean part = !name.equals(main) && !DEFINES_MAIN.matcher(text).find();
        if (part || name.equals(main)) {
          INCLUDE.matcher(text).results().forEach(line -> included.add(fileName(line.group(1))));
        }
        if (part && name.matches(ending) && !name.matches("tests?/.*")) {
          others.add(name);
        }
      }
    }
    others.removeIf(name -> included.contains(fileName(name)));
    others.add(0, main);
    return others;
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
