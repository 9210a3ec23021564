package kingmaker.arena.server.competition;

import java.util.List;

/**
 * Settings that are valid, but not yet saved.
 *
 * @param consequences what the organiser should confirm first, a sentence each
 * @param discardsResults whether some stored games will no longer count
 * @param setsFinalLength whether they give the final a new length
 */
public record SettingsPreview(
    CompetitionSettings settings,
    List<String> consequences,
    boolean discardsResults,
    boolean setsFinalLength) {}
