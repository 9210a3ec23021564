package kingmaker.arena.cli;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.build.BuildContext;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.process.CapabilityProbe;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.Sandbox;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    description = {
      "Show what this machine can do, by trying each thing.",
      "What it lacks comes with the remedy, and does not change the exit status."
    },
    footer = {"", "Example: kingmaker doctor"})
final class DoctorCommand extends Subcommand {
  private static final String UNDER_DETAIL = " ".repeat(17);

  @Override
  public Integer call() {
    row(
        "runtime",
        true,
        "Java %s on %s %s (%s)"
            .formatted(
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.version"),
                System.getProperty("os.arch")));
    Cores cores = Cores.allowed();
    row(
        "cores",
        true,
        "%s allowed, with room for %s at once"
            .formatted(cores.numbers().size(), Words.count(cores.fair(), "game")));
    ability(
        "pinning",
        CapabilityProbe.pins(cores.numbers().get(0)),
        "each game keeps to its own cores",
        "games share all cores, so times vary more. Pinning needs Linux");
    ability(
        "pausing",
        CapabilityProbe.pauses(),
        "a bot is paused between its turns",
        "a bot can think during others' turns. Pausing needs Linux or macOS");
    ability(
        "limits",
        CapabilityProbe.enforcesLimits(),
        "memory and processes are measured for a bot's whole tree",
        "[limits] is not enforced. That needs Linux");
    Optional<BuildContext> sandboxed = sandbox();
    for (Language language : Language.values()) {
      language(language, sandboxed);
    }
    return DONE;
  }

  private Optional<BuildContext> sandbox() {
    try {
      BuildContext buildContext =
          BuildContext.of(
              List.of(), ResourceLimits.NONE, Optional.of(SandboxPolicy.PLAIN), UserLog.SILENT);
      row("sandbox", true, "bubblewrap can isolate bots and their builds");
      Sandbox.check().forEach(this::warn);
      return Optional.of(buildContext);
    } catch (FailedException | BadInputException e) {
      // The lines after the first are the remedy, which may have commands to copy.
      List<String> lines = String.valueOf(e.getMessage()).lines().toList();
      row("sandbox", false, lines.get(0));
      lines.stream().skip(1).forEach(line -> out().println(UNDER_DETAIL + Printable.line(line)));
      return Optional.empty();
    }
  }

  private void language(Language language, Optional<BuildContext> sandboxed) {
    Optional<String> version = language.toolVersion();
    if (version.isEmpty()) {
      String broken = "its program is on the PATH, but fails when asked for its version";
      row(language.id(), false, language.missingTool().orElse(broken));
      return;
    }
    Optional<String> failure = sandboxed.flatMap(language::failureInSandbox);
    ability(
        language.id(),
        failure.isEmpty(),
        version.get() + (sandboxed.isPresent() ? ", in the sandbox too" : ""),
        version.get() + " works, but not in the sandbox: " + failure.orElse(""));
  }

  private void ability(String name, boolean works, String meaning, String lack) {
    row(name, works, works ? meaning : lack);
  }

  private void row(String name, boolean works, String detail) {
    out().println("%-10s  %-3s  %s".formatted(name, works ? "yes" : "no", Printable.line(detail)));
    out().flush();
  }
}
