package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/** Where a bot comes from: what identifies it, and how it is made ready to launch. */
public sealed interface BotSource permits SampleBot, PerfectSampleBot, CommandBot, FolderBot {
  /**
   * Returns a bundled sample bot, which searches a fixed number of nodes if that is given.
   *
   * @throws kingmaker.arena.util.input.BadInputException if there is no sample of that name
   */
  static BotSource sample(String name, OptionalLong nodes) {
    return new SampleBot(name, nodes, Optional.empty());
  }

  /**
   * Returns the sample that plays from a table, and errs with a chance from 0 to 1. It must be
   * given a table by {@link #withTable} before it is prepared.
   */
  static BotSource perfect(double errorChance) {
    return new PerfectSampleBot(errorChance, Optional.empty());
  }

  /**
   * Returns the bot that a command starts in {@code dir}, a folder that may also hold unrelated
   * files.
   */
  static BotSource command(List<String> command, Path dir) {
    return CommandBot.of(command, dir, false);
  }

  /** Returns the bot that a command starts in a folder of its own. */
  static BotSource commandInOwn(List<String> command, Path dir) {
    return CommandBot.of(command, dir, true);
  }

  /**
   * Returns the bot that a folder's {@code bot.toml} describes.
   *
   * @throws kingmaker.arena.util.input.BadInputException if that file is missing or wrong
   */
  static BotSource folder(Path dir) {
    return FolderBot.read(dir);
  }

  /**
   * Returns a short text that changes when the bot does, and not when it is moved or built. It is
   * computed once, when this source is created.
   */
  String fingerprint();

  /**
   * Returns this bot with this machine's table of perfect play, if it plays from one. Other bots
   * never call the supplier. The fingerprint stays the same.
   *
   * @throws kingmaker.arena.util.input.BadInputException if it needs a table of these rules, and
   *     that is not the one given; or if it is a sample that cannot play these rules
   */
  default BotSource withTable(Rules rules, Supplier<Optional<Table>> given) {
    return this;
  }

  /** Returns the parameters that the bot declares, with any overrides. */
  default Params params() {
    return Params.NONE;
  }

  /**
   * Returns this bot with another value of one parameter.
   *
   * @throws BadInputException if it has no such parameter, or that cannot take the value
   */
  default BotSource withParam(String name, double value) {
    throw new BadInputException(
        "only a folder bot has parameters: declare them under [params] in a bot.toml");
  }

  /**
   * Returns this bot with these arguments in place of those in its {@code bot.toml}.
   *
   * @throws BadInputException if it is not a folder bot
   */
  default BotSource withArgs(List<String> args) {
    throw new BadInputException(
        "args is for a folder with a bot.toml: write a command's arguments in the command");
  }

  /** Returns the table of perfect play that this bot reads, which other bots must not see. */
  default Optional<Path> table() {
    return Optional.empty();
  }

  /** Builds the bot if it needs that, and returns what to launch. */
  Program prepare(BuildContext buildContext) throws NotRunnableException;

  /** Returns what another machine needs of the bot. {@code sandbox} is the one it will run in. */
  BotPackage pack(Optional<SandboxPolicy> sandbox);

  /** Returns the folder that has the bot's {@code bot.toml}, if it is such a bot. */
  default Optional<Path> folder() {
    return Optional.empty();
  }

  /** Returns a name for the bot, for when the user gives none. */
  Optional<String> suggestedName();

  /** Returns false only if the bot lists its games and this is not one of them. */
  default boolean plays(String gameId) {
    return true;
  }
}
