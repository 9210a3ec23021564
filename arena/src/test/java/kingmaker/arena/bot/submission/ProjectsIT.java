package kingmaker.arena.bot.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Projects that are built in the sandbox. Each program prints how it was built, and exits. */
class ProjectsIT {
  private static final String C =
"""
#include <stdio.h>
#ifndef HOW
#define HOW "plain"
#endif
int main() { fprintf(stderr, "built by %s", HOW); return 1; }
""";
  private static final String OTHER = "int main() { return 0; }";

  @TempDir Path dir;

  @Test
  void eachProjectIsBuiltByItsOwnToolAndAMissingPackageIsNamed() throws IOException {
    Stream.of("bwrap", "cc", "cmake", "make", "cargo", "python3").forEach(Needs::program);
    handIn(
        "cmake",
        "src/engine.c",
        C,
        "src/perft.c",
        OTHER,
        "CMakeLists.txt",
"""
cmake_minimum_required(VERSION 3.10)
project(p C)
add_compile_definitions(HOW="cmake")
add_executable(engine src/engine.c)
add_executable(perft_test src/perft.c)
""");
    handIn(
        "make", "main.c", C, "Makefile", "player:\r\n\tcc -DHOW='\"make\"' -o player main.c\r\n");
    handIn("broken-make", "main.c", C, "Makefile", "player:\n\tclang-99 main.c\n");
    handIn("two", "a.c", C, "b.c", OTHER, "Makefile", "all: a b\n");
    handIn(
        "cargo",
        "Cargo.toml",
        "[package]\nname='crab'\nversion='0.1.0'\n[dependencies]\nhow='1'\n",
        "src/main.rs",
        "extern crate how; fn main() { eprint!(\"built by {}\", how::HOW); }",
        "vendor/how/Cargo.toml",
        "[package]\nname='how'\nversion='1.0.0'\n",
        "vendor/how/src/lib.rs",
        "pub const HOW: &str = \"cargo\";",
        "plot.py",
        "");
    handIn(
        "online",
        "Cargo.toml",
        "[package]\nname='crab'\nversion='0.1.0'\n[dependencies]\nhow='1'\n",
        "src/main.rs",
        "fn main() {}");
    handIn("python", "bot.py", "import no_such_package");
    Path file =
        Files.writeString(
            dir.resolve("class.toml"),
"""
game = 'kings-valley'
rounds = 1
submissions = 'uploads'
[[bots]]
name = 'staff'
sample = 'random'
""");
    Path db = dir.resolve("class.db");

    Cli run = Cli.run("run", file, "--db", db);
    String games = Cli.run("export", "--db", db).expect(0).out();

    assertThat(games)
        .as(run.err())
        .contains(
            "built by cmake",
            "built by make",
            "built by plain",
            "built by cargo",
            "The Python package no_such_package is missing",
            "the standard library");
    assertThat(run.err() + games)
        .contains("make must make one program, or one named bot", "Run 'cargo vendor'");
  }

  @Test
  void aProjectKeepsTheFingerprintThatItHadWhenItsMakefileWasIgnored() throws Exception {
    Snapshots snapshots = new Snapshots(dir.resolve("snapshots"));
    Snapshot project = snapshots.take(handIn("a", "main.c", C, "Makefile", ""), "a");
    Snapshot plain =
        snapshots.take(handIn("b", "main.c", C, "Makefile", "", "bot.toml", "language='c'"), "b");
    assertThat(project.key()).isEqualTo(plain.key());
    assertThat(List.of(project.summary(), plain.summary()))
        .containsExactly("c, main.c, make", "c, main.c");
  }

  private Path handIn(String student, String... files) throws IOException {
    return TestArchives.folder(dir.resolve("uploads").resolve(student), files);
  }
}
