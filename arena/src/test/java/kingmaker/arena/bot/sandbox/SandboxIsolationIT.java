package kingmaker.arena.bot.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.SandboxTrial;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a bot can see and do. Each guard is tried by a bot that gets through without it. */
class SandboxIsolationIT {
  private SandboxTrial cell;

  @BeforeEach
  void makeCell(@TempDir Path dir) throws IOException {
    Needs.program("python3");
    cell = new SandboxTrial(dir);
  }

  @Test
  void aBotReachesNothingOutsideItsFolder() throws IOException {
    Path other = cell.write("other/bot.py", "a rival's code");
    try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      cell.acts(
          """
          import socket
          for name in ("cup.toml", "cup.db", "other/bot.py", "bot/link"):
              info[name] = attempt(lambda: open("%s/" + name).close())
          info["write"] = attempt(lambda: open("made.log", "w").close())
          info["network"] = attempt(lambda: socket.create_connection(("127.0.0.1", %s)).close())
          info["arena"] = attempt(lambda: os.stat("/proc/%s"))
          info["variable"] = "done" if "%s" == os.environ["HOME"] else "refused"
          """
              .formatted(
                  cell.dir,
                  listener.getLocalPort(),
                  ProcessHandle.current().pid(),
                  System.getenv("HOME")));
      Files.createSymbolicLink(cell.bot.resolve("link"), other);

      assertThat(cell.report(true)).hasSize(8).doesNotContainValue("done");
      assertThat(cell.report(false)).hasSize(8).doesNotContainValue("refused");
    }
  }

  @Test
  void aBotHasNoPrivilegeAndNoneOfTheArenasVariables() throws IOException {
    cell.acts(
        """
        status = dict(line.split(":", 1) for line in open("/proc/self/status"))
        info["capabilities"] = int(status["CapPrm"], 16)
        info["rootsFile"] = os.stat("/usr/bin").st_uid == os.getuid()
        info["variables"] = " ".join(sorted(os.environ))
        info["inherited"] = "HOME=" in open("/proc/1/environ").read()
        info["namespace"] = os.system("unshare --user true 2>/dev/null") == 0
        """);

    Map<String, String> report = cell.report(true);

    assertThat(report)
        .containsEntry("capabilities", "0")
        .containsEntry("rootsFile", "false")
        .containsEntry("inherited", "false")
        .containsEntry("namespace", "false")
        .containsEntry(
            "variables",
            "CARGO_NET_OFFLINE HOME JAVA_TOOL_OPTIONS LANG NODE_OPTIONS PATH PWD PYTHONIOENCODING"
                + " PYTHONUTF8 TMPDIR USER");
  }

  @Test
  void ordinaryPythonWorksFromAFolderThatOnlyItsOwnerCanRead() throws IOException {
    Path table = cell.write("tables/opening.txt", "e4");
    cell.keys = "sandbox_paths = ['tables']";
    cell.acts(
        """
        import multiprocessing, subprocess, tempfile
        info["table"] = open("%s").read()
        info["tableWritten"] = attempt(lambda: open("%s", "a").close())
        with multiprocessing.Pool(2) as pool:
            info["pool"] = sum(pool.map(abs, [-1, -2]))
        info["child"] = subprocess.check_output(["python3", "-Sc", "print(7)"], start_new_session=True, text=True).strip()
        with tempfile.TemporaryFile() as scratch:
            info["scratch"] = scratch.write(b"abc")
        """
            .formatted(table, table));
    Files.setPosixFilePermissions(cell.bot, PosixFilePermissions.fromString("rwx------"));
    Files.setPosixFilePermissions(
        cell.bot.resolve("act.py"), PosixFilePermissions.fromString("rw-------"));

    assertThat(cell.report(true))
        .isEqualTo(
            Map.of(
                "table",
                "e4",
                "tableWritten",
                "refused",
                "pool",
                "3",
                "child",
                "7",
                "scratch",
                "3"));
  }

  @Test
  void aCommandInTheTournamentsFolderSeesOnlyTheFilesThatItNames() throws IOException {
    cell.acts(
        "for name in ('cup.toml', 'cup.db', 'bot/act.py'):\n"
            + "  info[name] = attempt(lambda: open(name).close())");
    Files.copy(cell.bot.resolve("act.py"), cell.dir.resolve("act.py"));
    Files.copy(cell.bot.resolve("inmate.py"), cell.dir.resolve("inmate.py"));
    cell.entry = "command = 'python3 inmate.py act.py cup.toml'";

    assertThat(cell.report(true)).hasSize(3).doesNotContainValue("done");
    assertThat(cell.report(false)).hasSize(3).doesNotContainValue("refused");
  }

  @Test
  void aFolderThatWouldShowASecretIsRefusedWithTheRemedy() throws IOException {
    cell.acts("");
    cell.keys = "sandbox_paths = ['.']";
    assertThat(cell.run(true).expect(2).err()).contains("cup.toml", "a narrower path");

    cell.keys = "sandbox_paths = ['nowhere']";
    assertThat(cell.run(true).expect(2).err()).contains("line 7", "there is no \"nowhere\"");

    cell.keys = "";
    TestTournament inside =
        new TestTournament(cell.file(true).file(), cell.bot.resolve("kingmaker.db"));
    assertThat(inside.run().expect(2).err()).contains("kingmaker.db", "a folder of its own");
  }

  @Test
  void aBotStaysPausedAndOnItsCore() throws IOException {
    cell.rivalThinksMs = 500;
    cell.acts(
        """
        import ctypes, fcntl, signal, struct
        def timer():
            libc, handle = ctypes.CDLL("librt.so.1"), ctypes.c_void_p()
            # A periodic timer may stop for good if a pause discards its pending signal.
            for tenths in range(1, 5):
                if libc.timer_create(1, struct.pack("Pii48x", 0, signal.SIGCONT, 0), ctypes.byref(handle)) == 0:
                    libc.timer_settime(handle, 0, struct.pack("4l", 0, 0, 0, tenths * 10**8), None)
        escapes = {"session": os.setsid, "group": os.setpgrp, "timer": timer}
        if turn == 1:
            helpers = {}
            for name, escape in escapes.items():
                ticks, out = os.pipe()
                pid = os.fork()
                if pid == 0:
                    escape()
                    for _ in range(2000):
                        os.write(out, b"%f " % time.monotonic())
                        time.sleep(0.005)
                    os._exit(0)
                os.read(ticks, 99)
                helpers[name] = pid, ticks
            answered = time.monotonic()
        else:
            for name, (pid, ticks) in helpers.items():
                ran = any(0.25 < float(t) - answered < 0.5 for t in os.read(ticks, 65536).split())
                # Outside the sandbox, one that left the group is paused once the arena finds it.
                left = os.getpgid(pid) != os.getpgrp()
                info[name] = "done" if ran or left else "refused"
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
            info["ioSignal"] = attempt(lambda: fcntl.fcntl(ticks, fcntl.F_SETSIG, signal.SIGCONT))
            info["signal"] = attempt(lambda: os.kill(os.getpid(), signal.SIGCONT))
            os.sched_setaffinity(0, range(1024))
            info["cores"] = "done" if len(os.sched_getaffinity(0)) > 1 else "refused"
        """);
    Needs.that(Cores.allowed().numbers().size() > 1, "two cores");

    assertThat(cell.report(true)).hasSize(6).doesNotContainValue("done");
    assertThat(cell.report(false)).hasSize(6).doesNotContainValue("refused");
  }

  @Test
  void aBuildWritesItsOwnFolderAndNothingElse() throws IOException {
    Path precious = cell.write("precious.txt", "kept");
    cell.acts("info['built'] = open('out/built.txt').read()");
    cell.write("bot/bot.toml", "build = 'sh build.sh'\ncommand = 'python3 inmate.py'\n");
    String script =
        """
        mkdir -p out .kingmaker
        printf 'saw ' > out/built.txt
        cat %1$s >> out/built.txt
        echo spoilt > %1$s
        ln -sf built.txt out/near
        ln -sf %1$s out/far
        """
            .formatted(precious);
    cell.write("bot/build.sh", script + "ln -s %s .kingmaker/build.json.new".formatted(precious));

    assertThat(cell.report(true)).containsEntry("built", "saw ");
    assertThat(precious).hasContent("kept");
    assertThat(cell.bot.resolve("out/near")).isSymbolicLink();
    assertThat(Files.exists(cell.bot.resolve("out/far"), LinkOption.NOFOLLOW_LINKS)).isFalse();
    assertThat(cell.run(true).err()).doesNotContain("Building");

    cell.write("bot/build.sh", script);
    assertThat(cell.report(false)).containsEntry("built", "saw kept");
    assertThat(precious).hasContent("spoilt");
  }

  @Test
  void aCompilerCannotQuoteAFileFromOutside() throws IOException {
    Needs.program("cc");
    Path answers = cell.write("answers.txt", "#error the-secret-answer\n");
    cell.is("c", "bot.c").write("bot/bot.c", "#include \"" + answers + "\"\nint main() {}\n");

    assertThat(cell.forfeits(true).toString())
        .contains("No such file")
        .doesNotContain("the-secret");
    assertThat(cell.forfeits(false).toString()).contains("the-secret-answer");
  }

  @Test
  void aLinkWhereTheArenaKeepsItsFilesIsNotWrittenThrough() throws IOException {
    Path precious = cell.write("precious.txt", "kept");
    cell.write("bot/bot.toml", "build = 'true'\ncommand = 'true'\n");
    Files.createDirectory(cell.bot.resolve(".kingmaker"));
    Files.createSymbolicLink(cell.bot.resolve(".kingmaker/build.json.new"), precious);

    cell.loses("start-failed", "is a link");
    assertThat(precious).hasContent("kept");
  }

  @Test
  void aBotCannotNameAProgramOutsideItsFolder() throws IOException {
    Path program = cell.write("staff/solver", "#!/bin/sh\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    cell.write("bot/bot.toml", "command = '../staff/solver'\n");

    cell.loses("start-failed", "sandbox_paths");
  }

  @Test
  void aBotThatClosesItsStdoutHasCrashed() throws IOException {
    cell.acts("os.close(1)\ntime.sleep(60)").loses("crash", "");
  }

  @Test
  void aBotOpensItsPipesByNameAndGetsItsOwnSignals() throws IOException {
    cell.acts(
        """
        import signal
        info['stdin'] = attempt(lambda: open('/dev/stdin').close())
        info['stderr'] = attempt(lambda: open('/dev/stderr', 'w').close())
        info['ignores'] = str(signal.getsignal(signal.SIGINT) == signal.SIG_IGN)
        """);

    assertThat(cell.report(true))
        .isEqualTo(Map.of("stdin", "done", "stderr", "done", "ignores", "False"));
  }

  @Test
  void aBuildThatCannotBeMeasuredIsStopped() throws IOException {
    cell.write("bot/bot.toml", "build = 'python3 dig.py'\ncommand = 'true'\n");
    cell.write(
        "bot/dig.py",
        """
        import os, time
        for _ in range(20): os.mkdir('d' * 250); os.chdir('d' * 250)
        time.sleep(20)
        """);

    cell.loses("start-failed", "too deep");
  }

  @Test
  void theDoctorTriesEveryAbilityAndLanguage() {
    String report = Cli.run("doctor").expect(0).out();

    for (String ability : List.of("runtime", "cores", "pinning", "pausing", "limits", "sandbox")) {
      assertThat(report).containsPattern("(?m)^" + ability + " +yes ");
    }
    for (Language language : Language.values()) {
      String verdict = language.missingTool().isEmpty() ? "yes .*in the sandbox too" : "no ";
      assertThat(report).containsPattern("(?m)^" + language.id() + " +" + verdict);
    }
  }
}
