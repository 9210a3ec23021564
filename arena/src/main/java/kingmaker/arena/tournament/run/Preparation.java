package kingmaker.arena.tournament.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.build.Workshop;
import kingmaker.arena.match.referee.Contestant;
import kingmaker.arena.match.referee.Venue;

/** Makes entries ready to play under one set of settings, building those that need it. */
public final class Preparation {
  private final Workshop workshop;

  /** {@code notices} takes lines of progress, such as that a build has begun. */
  public Preparation(Venue.Settings settings, List<Path> gameJars, Consumer<String> notices) {
    workshop = Workshop.of(gameJars, settings.limits(), settings.sandbox(), notices);
  }

  public Contestant prepare(Entry entry) throws NotRunnableException {
    return Contestant.of(entry.player(), entry.source().prepare(workshop), entry.freshProcess());
  }
}
