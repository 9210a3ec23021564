package kingmaker.sdk.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The games that {@link ServiceLoader} finds, by id. */
public final class Games {
  private final Map<String, Game> byId = new TreeMap<>();

  private Games(Iterable<Game> games) {
    for (Game game : games) {
      Game earlier = byId.put(game.id(), game);
      if (earlier != null) {
        throw new RulesException(
            "two games have the id \"%s\": %s and %s"
                .formatted(game.id(), earlier.getClass().getName(), game.getClass().getName()));
      }
    }
  }

  /** Returns the games on the class path. */
  public static Games installed() {
    return Installed.GAMES;
  }

  /**
   * Returns the games that a class loader and its parents offer.
   *
   * @throws RulesException if two of them have the same id
   */
  public static Games load(ClassLoader loader) {
    return new Games(ServiceLoader.load(Game.class, loader));
  }

  /**
   * Returns these games and some more.
   *
   * @throws RulesException if two of them have the same id
   */
  public Games with(List<? extends Game> more) {
    List<Game> games = new ArrayList<>(byId.values());
    games.addAll(more);
    return new Games(games);
  }

  /** Returns every game, sorted by id. */
  public List<Game> all() {
    return List.copyOf(byId.values());
  }

  /** Returns the game with this id, if there is one. */
  public Optional<Game> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /**
   * Returns the game with this id.
   *
   * @throws RulesException if there is none, naming those there are
   */
  public Game get(String id) {
    Game game = byId.get(id);
    if (game == null) {
      String known =
          byId.isEmpty()
              ? "none is installed"
              : "use " + Rules.alternatives(List.copyOf(byId.keySet()));
      throw new RulesException(
          "there is no game \"%s\": %s, or add its folder or jar with --games"
              .formatted(id, known));
    }
    return game;
  }

  private static final class Installed {
    static final Games GAMES = load(Games.class.getClassLoader());
  }
}
