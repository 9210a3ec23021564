package kingmaker.samples;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Trait;

/** The sample bots by name, and the program that runs one: {@code Samples NAME [--nodes N]}. */
public final class Samples {
  private static final List<String> NAMES = List.of("random", "greedy", "mcts", "alphabeta");

  private Samples() {}

  /**
   * Returns the names of those that need no table, in the order of the ladder. See also {@link
   * Perfect}.
   */
  public static List<String> names() {
    return NAMES;
  }

  /**
   * Returns a sample's version, which is its fingerprint in a tournament. It must rise with any
   * change to the moves that the sample plays.
   *
   * @throws IllegalArgumentException if there is no such sample
   */
  public static String version(String name) {
    return switch (name) {
      case "random", "greedy", "mcts", "alphabeta" -> "1";
      default -> throw unknown(name);
    };
  }

  /** Returns why a sample can't play a game, if it can't. {@code random} plays every game. */
  public static Optional<String> whyCannotPlay(String name, Game game) {
    List<String> traits =
        game.traits().stream()
            .filter(trait -> trait != Trait.SCORES)
            .sorted()
            .map(Trait::toString)
            .toList();
    return name.equals("random") || traits.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the sample \"%s\" can't play %s, which has %s: use \"random\", or a bot of your own"
                .formatted(name, game.id(), String.join(" and ", traits)));
  }

  /** Returns whether a sample searches, and so has more to warm up. */
  private static boolean searches(String name) {
    return name.equals("mcts") || name.equals("alphabeta");
  }

  /** Returns the JVM flags that suit a sample which has one core and a short clock. */
  public static List<String> jvmOptions() {
    return List.of(
        "-XX:+UseSerialGC",
        // The optimising compiler would take the bot's only core in the middle of its turns.
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Xms32m",
        "-Xmx128m",
        // A collection copies at most the young generation, so a small one keeps pauses short.
        "-Xmn4m");
  }

  /** Runs a sample on stdin and stdout. Wrong arguments end it with status 2. */
  public static void main(String[] args) {
    Bot bot;
    try {
      bot = fromArguments(List.of(args));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
      return;
    }
    Bot.run(bot);
  }

  static Bot fromArguments(List<String> args) {
    if (!args.isEmpty() && args.get(0).equals(Perfect.NAME)) {
      return Perfect.fromArguments(args.subList(1, args.size()));
    }
    boolean hasNodes = args.size() == 3 && args.get(1).equals("--nodes");
    if (args.size() != 1 && !hasNodes) {
      throw new IllegalArgumentException(
          "usage: " + String.join("|", NAMES) + " [--nodes N], or " + Perfect.USAGE);
    }
    String name = args.get(0);
    Bot bot = create(name, hasNodes ? nodeLimit(args.get(2)) : OptionalLong.empty());
    if (name.equals("random")) {
      return bot;
    }
    return new WarmedUp(bot, () -> create(name, OptionalLong.empty()), searches(name) ? 300 : 100);
  }

  static Bot create(String name, OptionalLong nodeLimit) {
    return switch (name) {
      case "random" -> new RandomBot();
      case "greedy" -> new GreedyBot();
      case "mcts" -> new MctsBot(nodeLimit);
      case "alphabeta" -> new AlphaBetaBot(nodeLimit);
      default -> throw unknown(name);
    };
  }

  private static OptionalLong nodeLimit(String text) {
    if (!text.matches("[1-9][0-9]{0,17}")) {
      throw new IllegalArgumentException(
          "--nodes takes a whole number from 1, such as 20000, not \"" + text + "\"");
    }
    return OptionalLong.of(Long.parseLong(text));
  }

  private static IllegalArgumentException unknown(String name) {
    return new IllegalArgumentException(
        "there is no sample bot \"" + name + "\": use one of " + String.join(", ", NAMES));
  }
}
