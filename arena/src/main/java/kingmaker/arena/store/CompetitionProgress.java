package kingmaker.arena.store;

/**
 * The state of a competition's final and grading.
 *
 * @param generation grows when the rules change, so that work begun under the old ones is dropped
 * @param finalStopped whether the organiser ended the final before all its games were played
 * @param gradingAsked grows with each request to play the grading games
 * @param gradingDone the last such request that was completed
 */
public record CompetitionProgress(
    int generation,
    boolean finalPaused,
    boolean finalStopped,
    GradeRelease gradeRelease,
    int gradingAsked,
    int gradingDone) {}
