package kingmaker.arena.server.competition;

import java.util.function.Consumer;

/** What the organiser may do to the final. No game is ever deleted. */
public final class FinalControls {
  private final ServiceContext context;
  private final Access access;

  FinalControls(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Pauses the final, or keeps it from beginning. Grading goes on. */
  public void pause(Actor actor, Competition competition) {
    change(
        actor,
        competition,
        "Paused the final.",
        current -> {
          if (current.phase() == Phase.FINISHED) {
            throw new Refusal.Invalid("", "The final is already over.");
          }
          context.progress.setFinalPaused(current.id(), true);
        });
  }

  /** Lets a paused or stopped final go on. */
  public void resume(Actor actor, Competition competition) {
    change(
        actor,
        competition,
        "Resumed the final.",
        current -> {
          context.progress.setFinalPaused(current.id(), false);
          if (current.progress().finalStopped()) {
            context.progress.undoFinish(current.id());
          }
        });
  }

  /** Ends the final with the games that have been played. */
  public void stop(Actor actor, Competition competition) {
    change(
        actor,
        competition,
        "Stopped the final.",
        current -> {
          if (current.phase() != Phase.FINAL) {
            throw new Refusal.Invalid("", "The final is not under way.");
          }
          context.competitions.finish(current.id(), context.now());
          context.progress.markFinalStopped(current.id());
        });
  }

  /** Sets the final's games aside. It begins again with the teams and versions of that moment. */
  public void restart(Actor actor, Competition competition) {
    change(
        actor,
        competition,
        "Set the final aside, to be played again.",
        current -> {
          if (!current.phase().finalHasBegun()) {
            throw new Refusal.Invalid("", "The final has not begun.");
          }
          setAside(context, current);
        });
  }

  /** Call this in a transaction. */
  static void setAside(ServiceContext context, Competition competition) {
    context.progress.undoFinal(competition.id());
    context.database.tournaments().setAside(competition.tournament(Stage.FINAL));
    // A team that was emptied after the final had only been kept for that final's results.
    TeamPlaces places = new TeamPlaces(context);
    context.teams.in(competition.id()).forEach(row -> places.withdrawIfEmpty(row.team()));
  }

  private void change(
      Actor actor, Competition competition, String logged, Consumer<Competition> work) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          work.accept(context.competition(competition.id()));
          context.audit.record(actor, competition, logged);
        });
  }
}
