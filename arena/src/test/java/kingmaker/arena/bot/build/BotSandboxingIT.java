package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotSandboxingIT {
  @Test
  void aCompilersRunLeavesOnlyPlainFilesAndNoLinkLeadsOnToASecret(@TempDir Path temp)
      throws Exception {
    Needs.linux();
    Needs.program("bwrap");
    Path top = temp.toRealPath();
    Path shown = Fixtures.write(top, "course/book", "open").getParent();
    Files.createSymbolicLink(shown.resolve("onward"), Fixtures.write(top, "secret", "closed"));
    Path bot = top.resolve("bot");
    Path output = Path.of(".kingmaker/0123456789abcdef");
    Files.createDirectories(bot.resolve(output));
    String script =
        """
        ln -s "$1/book" book
        ln -s "$1/onward" onward
        mkfifo pipe
        cd "$2" && touch bot build.json && ln -s "$1/book" build.json.new && ln -s "$1/book" A.class
        """;
    List<String> command =
        List.of("/bin/sh", "-c", script, "sh", shown.toString(), output.toString());
    SandboxPolicy policy = new SandboxPolicy(List.of(shown), List.of(), List.of());

    BuildContext.of(List.of(), ResourceLimits.NONE, Optional.of(policy), UserLog.SILENT)
        .sandboxing()
        .orElseThrow()
        .build(new Program(command, bot, Map.of()), Optional.of(output));

    assertThat(bot.toFile().list()).containsExactlyInAnyOrder(".kingmaker", "book");
    assertThat(bot.resolve(output).toFile().list()).containsExactly("bot");
  }
}
