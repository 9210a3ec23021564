package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.OperatingSystem;

/** An interpreter, compiler or build tool, with its executable names and how to install it. */
enum LanguageTool {
  PYTHON("Python 3", "python3", "install it from python.org", "python3", "python", "py"),
  NODE("Node.js", "nodejs", "install it from nodejs.org", "node", "nodejs"),
  JAVAC("A Java compiler", "default-jdk", "install a JDK, version 17 or later", "javac"),
  CXX("A C++ compiler", "g++", LanguageTool.GET_COMPILER, "c++", "g++", "clang++"),
  CC("A C compiler", "gcc", LanguageTool.GET_COMPILER, "cc", "gcc", "clang"),
  CMAKE("CMake", "cmake", "install it from cmake.org", "cmake"),
  MAKE("Make", "make", LanguageTool.GET_COMPILER, "make"),
  CARGO("Rust", "cargo", "install it from rust-lang.org", "cargo");

  private static final String GET_COMPILER =
      "run `xcode-select --install` on macOS, or install MSYS2's GCC on Windows";

  private final String title;
  private final String debianPackage;
  private final String elsewhere;
  private final String names;

  LanguageTool(String title, String debianPackage, String elsewhere, String... names) {
    this.title = title;
    this.debianPackage = debianPackage;
    this.elsewhere = elsewhere;
    this.names = String.join(", ", names);
  }

  /** Returns the tool that has an executable of this name. */
  static Optional<LanguageTool> named(String name) {
    return Stream.of(values()).filter(tool -> tool.names().contains(name)).findFirst();
  }

  Optional<Path> find() {
    // Do not search from the bot's folder: Windows looks in the working directory first.
    Path from = Path.of(System.getProperty("java.home"));
    List<String> candidates =
        this == PYTHON ? OperatingSystem.current().programNames().python() : names();
    Optional<Path> bundled = this == JAVAC ? Jvm.tool("javac") : Optional.empty();
    return bundled.or(
        () ->
            candidates.stream().flatMap(name -> Executables.find(name, from).stream()).findFirst());
  }

  String require() throws NotRunnableException {
    return find().orElseThrow(() -> NotRunnableException.lacking(missing())).toString();
  }

  String missing() {
    return "%s is needed, but the PATH has no %s. On Debian or Ubuntu run `sudo apt install %s`;"
            .formatted(title, names.replace(", ", " or "), debianPackage)
        + " elsewhere, "
        + elsewhere;
  }

  private List<String> names() {
    return List.of(names.split(", ", -1));
  }
}
