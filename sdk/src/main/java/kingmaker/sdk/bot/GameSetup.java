package kingmaker.sdk.bot;

import java.util.Map;
import java.util.TreeSet;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;
import kingmaker.sdk.protocol.ArenaMessage;
import org.jspecify.annotations.Nullable;

/** What a bot is told when a game begins. */
public final class GameSetup {
  private final ArenaMessage.Start message;
  private final @Nullable Rules rules;
  private final @Nullable State start;
  private final String whyMissing;

  private GameSetup(
      ArenaMessage.Start message, @Nullable Rules rules, @Nullable State start, String whyMissing) {
    this.message = message;
    this.rules = rules;
    this.start = start;
    this.whyMissing = whyMissing;
  }

  /** Looks the game up on the class path. */
  static GameSetup of(ArenaMessage.Start message) {
    Game game = Games.installed().find(message.game()).orElse(null);
    if (game == null) {
      return new GameSetup(
          message,
          null,
          null,
          "the rules of \"%s\" are not on this bot's class path: add the game's jar to it if the game is written in Java"
              .formatted(message.game()));
    }
    try {
      return of(
          message,
          new Rules(
              game, message.variant(), message.players(), message.options(), message.numbers()));
    } catch (RulesException e) {
      return new GameSetup(
          message,
          null,
          null,
          "this bot's copy of the rules differs from the arena's (%s): update it"
              .formatted(e.getMessage()));
    }
  }

  static GameSetup of(ArenaMessage.Start message, Rules rules) {
    if (rules.has(Trait.HIDDEN_INFORMATION)) {
      return new GameSetup(
          message,
          rules,
          null,
          "%s has hidden information, so a bot has no whole state: read turn.position() and turn.moves()"
              .formatted(message.game()));
    }
    return new GameSetup(message, rules, rules.parse(message.position()), "");
  }

  /** Returns the game's id, such as {@code kings-valley}. */
  public String gameId() {
    return message.game();
  }

  /** Returns the number of seats. */
  public int players() {
    return message.players();
  }

  /** Returns the bot's seat, from 0. */
  public int seat() {
    return message.seat();
  }

  /** Returns this seat's seed, which seeds {@link Turn#random()}. */
  public long seed() {
    return message.seed();
  }

  /** Returns after how many plies the game is drawn, opening moves included. */
  public int maxPlies() {
    return message.maxPlies();
  }

  /**
   * Returns whether the game's rules are on the class path. Without them a bot still has {@link
   * Turn#legal()} and {@link Turn#position()}.
   */
  public boolean hasRules() {
    return rules != null;
  }

  /**
   * Returns whether the bot has whole positions to search from. It needs {@link #hasRules()}, and a
   * game without hidden information.
   */
  public boolean hasState() {
    return start != null;
  }

  /** Returns the variant's name, with or without the rules. */
  public String variant() {
    return message.variant();
  }

  /** Returns whether one of the game's options is on, with or without the rules. */
  public boolean option(String name) {
    return Boolean.TRUE.equals(message.options().get(name));
  }

  /**
   * Returns the value of one of the game's whole-number options, with or without the rules.
   *
   * @throws IllegalArgumentException if the game has no such option
   */
  public int number(String option) {
    Integer value = message.numbers().get(option);
    if (value == null) {
      throw new IllegalArgumentException(
          "%s has no whole-number option \"%s\": it has %s"
              .formatted(message.game(), option, new TreeSet<>(message.numbers().keySet())));
    }
    return value;
  }

  /**
   * Returns the bot's parameters for this game: the {@code [params]} of its {@code bot.toml}, with
   * any overrides. They may differ from game to game.
   */
  public Map<String, Double> params() {
    return message.params();
  }

  /**
   * Returns the game with its variant and options.
   *
   * @throws IllegalStateException unless {@link #hasRules()}, saying what to do
   */
  public Rules rules() {
    return required(rules);
  }

  /**
   * Returns the position before any move, opening moves included.
   *
   * @throws IllegalStateException unless {@link #hasState()}, saying what to do
   */
  public State start() {
    return required(start);
  }

  /** Returns a value that is present only with the game's rules, or with its whole state. */
  <T> T required(@Nullable T value) {
    if (value == null) {
      throw new IllegalStateException(whyMissing + ", or choose from turn.legal() alone");
    }
    return value;
  }
}
