package kingmaker.arena.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestShell;
import kingmaker.arena.util.input.ShellWords;

/**
 * The release archive, unpacked for Wine in a folder whose name has a space, an accent and
 * brackets. Scripts run in that folder, where {@code kingmaker} calls {@code kingmaker.cmd}.
 */
record WineFolder(TestShell shell, String environment) {
  /** Only the shell spells the name, since Java cannot under every locale. */
  private static final String NAME = "$'Zo\\303\\251 (laptop)'";

  /** Wine takes these variables from its registry, so only a batch file can change them. */
  private static final String BATCH_FILE =
      """
      @echo off
      set "LOCALAPPDATA=%~dp0local"
      set "TMP=%~dp0temp"
      set "KINGMAKER_JAVA_OPTS=-XX:TieredStopAtLevel=1"
      call "%~dp0arena\\kingmaker.cmd" %*
      exit /b %ERRORLEVEL%
      """;

  static WineFolder unpack(Path temp) throws IOException, InterruptedException {
    Path work = Files.createDirectory(temp.resolve("work"));
    TestShell shell = new TestShell(work, System.getenv("PATH"));
    String environment = shell.run(quoted("../.ci/windows") + " --env");
    Needs.that(!environment.isEmpty(), "Wine with Java and Python, from .ci/windows");
    Files.writeString(work.resolve("user.cmd"), BATCH_FILE.replace("\n", "\r\n"));
    shell.run(
        """
        archive=$(%s . %s)
        mkdir -p %s/{arena,temp} && cd %3$s
        tar -xzf "../$archive" -C arena --strip-components 1
        mv ../user.cmd .
        """
            .formatted(quoted("../release/build"), quoted(TestShell.JAR.toString()), NAME));
    return new WineFolder(shell, environment);
  }

  /** Writes a file, which scripts find in the folder above theirs. */
  void write(String name, String text) throws IOException {
    Files.writeString(shell.dir().resolve(name), text);
  }

  String run(String script) throws IOException, InterruptedException {
    return shell.run(inFolder(script));
  }

  RunningJar start(String script) throws IOException {
    return shell.start(inFolder(script));
  }

  private String inFolder(String script) {
    return environment
        + "kingmaker() { wine cmd /c user.cmd \"$@\" </dev/null; }\ncd %s\n".formatted(NAME)
        + script;
  }

  private static String quoted(String path) {
    return ShellWords.quote(Path.of(path).toAbsolutePath().toString());
  }
}
