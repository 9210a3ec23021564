package kingmaker.arena.tournament.run;

import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.bot.build.BuildContext;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.util.text.UserLog;

/** Makes entries ready to play under one set of settings, building those that need it. */
public final class BotPreparer {
  private final BuildContext buildContext;

  public BotPreparer(BotRuntime.Settings settings, List<Path> gameJars, UserLog log) {
    buildContext = BuildContext.of(gameJars, settings.limits(), settings.sandbox(), log);
  }

  public PreparedBot prepare(Entry entry) throws NotRunnableException {
    return PreparedBot.of(
        entry.player(), entry.source().prepare(buildContext), entry.freshProcess());
  }
}
