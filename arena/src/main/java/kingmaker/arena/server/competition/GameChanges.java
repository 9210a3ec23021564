package kingmaker.arena.server.competition;

import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.store.Edition;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.UserLog;

/** Deals with added games whose files have changed since the server last ran. */
public final class GameChanges {
  /** What the operator says of such a change. */
  public enum Answer {
    NONE,
    SAME_RULES,
    NEW_RULES
  }

  private final ServiceContext context;

  GameChanges(ServiceContext context) {
    this.context = context;
  }

  /**
   * Call this before any game is played. Either all competitions are settled, or none is.
   *
   * @throws BadInputException if games under different rules would be rated together
   */
  public void settle(Answer answer, UserLog log) {
    context.change(
        () ->
            context.competitions.all().stream()
                .map(context::competition)
                .forEach(competition -> settle(competition, answer, log)));
  }

  private void settle(Competition competition, Answer answer, UserLog log) {
    GameConditions now = competition.settings().fixedSettings().conditions();
    List<Edition> changed =
        editions(competition).stream()
            .filter(edition -> now.hasOtherDigestThan(edition.conditions()))
            .filter(edition -> context.database.games(edition).totals().current() > 0)
            .toList();
    if (!changed.isEmpty()) {
      String news =
          "the files of the game %s have changed since %s was played"
              .formatted(now.game(), competition.slug());
      if (answer == Answer.SAME_RULES
          && changed.stream().allMatch(edition -> now.mayHaveRulesOf(edition.conditions()))) {
        record(competition, "Kept the games, after a change to the game's files.");
      } else if (competition.phase() == Phase.FINISHED || !competition.isActive()) {
        log.warning(news + ". Its results stay, but its replays may fail, and so will grading.");
        return;
      } else if (answer == Answer.NEW_RULES) {
        PlayRestart.apply(context, competition.id());
        if (competition.phase().finalHasBegun()) {
          FinalControls.setAside(context, competition);
        }
        record(competition, "Set the games aside, since the game has new rules.");
      } else {
        throw new BadInputException(news + ".\n" + remedy(answer));
      }
    }
    editions(competition)
        .forEach(edition -> context.database.tournaments().setGameDigest(edition, now));
  }

  private static String remedy(Answer answer) {
    return (answer == Answer.SAME_RULES
            ? "Its start position or its traits differ, so the rules are not the same. Undo that"
            : "Undo that, or start with --same-rules if the games so far are still right")
        + ". With --new-rules, they are set aside and every upload is checked again";
  }

  private List<Edition> editions(Competition competition) {
    return Stream.of(Stage.values())
        .flatMap(
            stage -> context.database.tournaments().find(competition.tournament(stage)).stream())
        .toList();
  }

  private void record(Competition competition, String action) {
    context.audit.record(Actor.STRANGER, competition, action);
  }
}
