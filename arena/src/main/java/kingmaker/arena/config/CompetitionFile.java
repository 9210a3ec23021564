package kingmaker.arena.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/**
 * The file that comes with a competition's starter. It names the site, and has the competition's
 * game and clock under the keys of a tournament file.
 */
public final class CompetitionFile {
  public static final String NAME = "competition.toml";

  private final TomlSection toml;

  private CompetitionFile(TomlSection toml) {
    this.toml = toml;
    toml.allowOnly(
        "server",
        "competition",
        "game",
        "variant",
        "players",
        "max_plies",
        "opening_plies",
        "options",
        "time");
  }

  /**
   * Reads the file in a folder, if there is one. A file of this name that has neither {@code
   * server} nor {@code competition} is the user's own, such as a tournament file, and is ignored.
   */
  public static Optional<CompetitionFile> in(Path folder) {
    return Optional.of(folder.resolve(NAME))
        .filter(OperatingSystem.current()::isFile)
        .map(TomlSection::read)
        .filter(toml -> toml.has("server") || toml.has("competition"))
        .map(CompetitionFile::new);
  }

  public Path path() {
    return toml.file();
  }

  public Optional<String> server() {
    return toml.string("server");
  }

  public Optional<String> competition() {
    return toml.string("competition");
  }

  public boolean isFor(String gameId) {
    return toml.string("game").filter(id -> id.strip().equalsIgnoreCase(gameId)).isPresent();
  }

  public PlayKeys play(Games games) {
    return PlayKeys.read(toml, games);
  }

  /** Returns the file's text for a competition. */
  public static String text(String server, String competition, PlayKeys play) {
    Rules rules = play.rules();
    FixedSettings fixed = play.fixedSettings();
    TimeControl time = fixed.conditions().time();
    List<String> lines = new ArrayList<>();
    lines.add("# The competition's settings, for kingmaker check-bot, match and submit.");
    lines.add("# Editing them changes only the games on your own machine.");
    lines.add(line("server", server));
    lines.add(line("competition", competition));
    lines.add(line("game", rules.game().id()));
    lines.add(line("variant", rules.variant()));
    lines.add(line("players", rules.players()));
    lines.add(line("max_plies", fixed.conditions().maxPlies()));
    if (fixed.stated().contains("openings")) {
      lines.add(line("opening_plies", fixed.openingPlies()));
    }
    lines.add("\n[options]");
    GameOptions.of(rules).all().forEach((name, value) -> lines.add(line(name, value)));
    lines.add("\n[time]");
    if (time.hasBank()) {
      lines.add(line("bank_ms", time.bankMs()));
      lines.add(line("increment_ms", time.incrementMs()));
    } else {
      lines.add(line("move_ms", time.moveMs()));
    }
    lines.add(line("grace_ms", time.graceMs()));
    lines.add(line("startup_ms", play.settings().startupMs()));
    return String.join("\n", lines) + "\n";
  }

  /** JSON's strings, whole numbers and Booleans are also TOML's. */
  private static String line(String key, Object value) {
    return (key.matches("[\\w-]+") ? key : Json.write(key)) + " = " + Json.write(value);
  }
}
