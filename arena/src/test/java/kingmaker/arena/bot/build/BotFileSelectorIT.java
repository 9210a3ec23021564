package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotFileSelectorIT {
  @TempDir Path dir;
  private Optional<SandboxPolicy> sandbox;

  @BeforeEach
  void writeFiles() throws IOException {
    for (String name :
        List.of(
            "cup.toml",
            "bot.py",
            "rival.py",
            "thesis.txt",
            "nets/a.bin",
            "own/bot.py",
            "own/data/book.txt",
            "own/.env",
            "own/node_modules/x/index.js",
            "own/__pycache__/bot.pyc",
            "own/notes.txt")) {
      Files.createDirectories(dir.resolve(name).getParent());
      Files.writeString(dir.resolve(name), name);
    }
    sandbox =
        Optional.of(new SandboxPolicy(List.of(), List.of(dir.resolve("cup.toml")), List.of()));
  }

  @Test
  void inASharedFolderOnlyNamedFilesAndScriptsGoAndFullPathsAreRewritten() {
    BotSource bot =
        BotSource.command(List.of("/bin/sh", "bot.py", "--net=" + dir.resolve("nets/a.bin")), dir);

    BotPackage trusted = bot.pack(Optional.empty());
    assertThat(trusted.files()).containsOnlyKeys("bot.py", "rival.py", "nets/a.bin");
    assertThat(trusted.label().words()).containsExactly("/bin/sh", "bot.py", "--net=./nets/a.bin");
    assertThat(bot.pack(sandbox).files()).containsOnlyKeys("bot.py", "nets/a.bin");
  }

  @Test
  void aFolderOfItsOwnGoesWholeAndKeepsItsPlaceBesideWhatItNames() {
    BotPackage botPackage =
        BotSource.commandInOwn(List.of("python3", "bot.py", "../nets/a.bin"), dir.resolve("own"))
            .pack(Optional.empty());

    assertThat(botPackage.label().dir()).isEqualTo("own");
    assertThat(botPackage.files())
        .containsOnlyKeys(
            "own/bot.py",
            "own/data",
            "own/data/book.txt",
            "own/node_modules",
            "own/node_modules/x",
            "own/node_modules/x/index.js",
            "own/notes.txt",
            "nets/a.bin");
  }

  @Test
  void aSandboxedBotGetsNothingByNamingItOrLinkingToIt() throws IOException {
    Files.createSymbolicLink(dir.resolve("own/link.txt"), dir.resolve("thesis.txt"));
    Files.writeString(
        dir.resolve("own/bot.toml"),
        "command = ['python3', 'bot.py', '../rival.py']\nignore = ['notes.txt', 'data']");

    assertThat(BotSource.folder(dir.resolve("own")).pack(sandbox).files())
        .containsOnlyKeys(
            "bot.py",
            "bot.toml",
            "data",
            "node_modules",
            "node_modules/x",
            "node_modules/x/index.js");
    assertThat(
            BotSource.command(List.of("python3", "bot.py", "cup.toml"), dir).pack(sandbox).files())
        .containsOnlyKeys("bot.py");
  }
}
