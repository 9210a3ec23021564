package kingmaker.arena.cli;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.analysis.AnalysisText;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.referee.SentLines;
import kingmaker.arena.match.replay.ReplayText;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Show one game move by move, with each bot's log.",
    footer = {"", "To debug a bot: kingmaker replay 17 --seat 1 --stdin | python3 bot.py"})
final class ReplayCommand extends Subcommand {
  @Parameters(paramLabel = "GAME", description = "The game's id, as export and warnings give it.")
  private long id;

  @Mixin private StoredTournament tournament;
  @Mixin private GamesOption games;
  @Mixin private TableOption perfect;

  @Option(
      names = "--seat",
      paramLabel = "N",
      description = "Show only this seat's log. Seats count from 0.")
  private @Nullable Integer seat;

  @Option(
      names = "--stdin",
      description = "Print just the lines that the seat was sent, to pipe into a bot.")
  private boolean stdin;

  @Option(names = "--brief", description = "List the moves, and draw only the last position.")
  private boolean brief;

  @Override
  public Integer call() {
    if (stdin && seat == null) {
      throw new BadInputException(
          "--stdin needs --seat, as in: replay " + id + " --seat 0 --stdin");
    }
    return tournament.read(this::show);
  }

  private int show(Database database, Edition edition) {
    GameTable.Stored stored = StoredTournament.game(database, edition, id);
    GameRecord game = stored.record();
    int seats = game.conditions().players();
    if (seat != null && (seat < 0 || seat >= seats)) {
      throw new BadInputException(
          "game " + id + " has seats 0 to " + (seats - 1) + ", not " + seat);
    }
    Rules rules = game.conditions().rules(games.games());
    State start = rules.parse(game.conditions().start());
    if (stdin && seat != null) {
      SentLines.of(game, start, seat).forEach(line -> out().print(line + "\n"));
      return DONE;
    }
    Optional<GameReview> review =
        perfect.ifItFits(rules, games.games(), this::warn).map(t -> GameReview.of(game, rules, t));
    ReplayText text = new ReplayText(game, out());
    text.printHeading(stored.standing());
    text.printMoves(start, !brief, review);
    text.printResult();
    review.ifPresent(judged -> AnalysisText.printSeats(judged, out()));
    List<String> logs = database.games(edition).logs(game);
    for (int each = 0; each < seats; each++) {
      if (seat == null || seat == each) {
        text.printLog(each, logs.get(each));
      }
    }
    return DONE;
  }
}
