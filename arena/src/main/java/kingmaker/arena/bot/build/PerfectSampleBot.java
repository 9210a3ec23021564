package kingmaker.arena.bot.build;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.samples.Perfect;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * The sample bot that plays from a table.
 *
 * @param errorChance the bot's only setting, which is the same on every machine
 * @param table where this machine has the table, once {@link #withTable} has found it
 */
record PerfectSampleBot(double errorChance, Optional<Path> table) implements BotSource {
  @Override
  public String fingerprint() {
    return Perfect.NAME + "-" + Perfect.VERSION + (errorChance == 0 ? "" : "-e" + chance());
  }

  /** The table is not sent: each machine has its own. */
  @Override
  public BotPackage pack(Optional<SandboxPolicy> sandbox) {
    return BotPackage.withoutFiles(BotPackage.Kind.PERFECT, List.of(Double.toString(errorChance)));
  }

  @Override
  public Optional<String> suggestedName() {
    return Optional.of(Perfect.NAME + (errorChance == 0 ? "" : "-" + chance()));
  }

  @Override
  public BotSource withTable(Rules rules, Supplier<Optional<Table>> given) {
    try {
      Path file = TableFiles.require(given.get(), rules).file();
      return new PerfectSampleBot(errorChance, Optional.of(RuntimeLocator.real(file)));
    } catch (BadInputException e) {
      throw new BadInputException("the sample \"perfect\" can't play: " + e.getMessage(), e);
    }
  }

  @Override
  public Program prepare(BuildContext buildContext) throws NotRunnableException {
    Path file = table.orElseThrow(() -> new IllegalStateException("perfect was not equipped"));
    return SampleBot.program(
        List.of(Perfect.NAME, "--table", file.toString(), "--error-chance", chance()),
        List.of(file),
        buildContext);
  }

  private String chance() {
    return BigDecimal.valueOf(errorChance).stripTrailingZeros().toPlainString();
  }
}
