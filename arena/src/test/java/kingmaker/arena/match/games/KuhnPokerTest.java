package kingmaker.arena.match.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import kingmaker.arena.testing.ExampleGame;
import kingmaker.arena.testing.TraitGames;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.LocalMatch;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KuhnPokerTest {
  private static final int HANDS = 50_000;

  @Test
  void betweenEquilibriumBotsTheFirstSeatLosesAnEighteenthAHand(@TempDir Path dir)
      throws Exception {
    Path classes = dir.resolve("bot");
    ExampleGame.compile(classes, TraitGames.KUHN.resolve("equilibrium/Equilibrium.java"));
    URL[] path = {classes.toUri().toURL(), TraitGames.buildJar(dir).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      LocalMatch match = LocalMatch.of(Rules.of(Games.load(loader).get("kuhn-poker")));
      Bot bot = (Bot) loader.loadClass("Equilibrium").getConstructor().newInstance();

      double total = 0;
      for (int seed = 0; seed < HANDS; seed++) {
        total += match.withSeed(seed).play(bot, bot).outcome().scores().get(0);
      }

      // The standard error is about 0.006.
      assertThat(total / HANDS).isCloseTo(-1.0 / 18, within(0.018));
    }
  }
}
