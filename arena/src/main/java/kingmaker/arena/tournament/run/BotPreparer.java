package kingmaker.arena.tournament.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import kingmaker.arena.bot.build.BuildContext;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;

/** Makes entries ready to play under one set of settings, building those that need it. */
public final class BotPreparer {
  private final BuildContext buildContext;

  /** {@code notices} takes lines of progress, such as that a build has begun. */
  public BotPreparer(BotRuntime.Settings settings, List<Path> gameJars, Consumer<String> notices) {
    buildContext = BuildContext.of(gameJars, settings.limits(), settings.sandbox(), notices);
  }

  public PreparedBot prepare(Entry entry) throws NotRunnableException {
    return PreparedBot.of(
        entry.player(), entry.source().prepare(buildContext), entry.freshProcess());
  }
}
