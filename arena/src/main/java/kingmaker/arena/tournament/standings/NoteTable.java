package kingmaker.arena.tournament.standings;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.analysis.NoteMeans;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.util.text.CsvWriter;
import kingmaker.arena.util.text.TextTable;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** The means of numeric notes, for each bot that has a row in the standings. */
public final class NoteTable {
  private final Map<String, NoteMeans> byBot = new LinkedHashMap<>();

  public NoteTable(Standings standings) {
    standings.rows().forEach(row -> byBot.put(row.name(), new NoteMeans()));
  }

  public void add(GameRecord game, Rules rules) {
    List<State> positions = game.positions(rules);
    for (int ply = game.openingPlies(); ply < game.plies().size(); ply++) {
      int seat = positions.get(ply).seat();
      NoteMeans means =
          seat == State.CHANCE ? null : byBot.get(game.fixture().players().get(seat).name());
      if (means != null) {
        means.add(game.plies().get(ply));
      }
    }
  }

  /** Returns the means by bot, for JSON. */
  public Map<String, List<NoteMeans.Mean>> byBot() {
    Map<String, List<NoteMeans.Mean>> all = new LinkedHashMap<>();
    byBot.forEach((bot, means) -> all.put(bot, means.means()));
    return all;
  }

  public void printTable(PrintWriter out) {
    TextTable table = new TextTable().left("Bot", "Note").right("Mean", "Moves");
    byBot()
        .forEach(
            (bot, means) ->
                means.forEach(m -> table.row(bot, m.note(), m.mean().toPlainString(), m.moves())));
    out.println("Means of numeric notes");
    table.print(out);
  }

  public void printCsv(PrintWriter out) {
    CsvWriter csv = new CsvWriter(out);
    csv.row(List.of("name", "note", "mean", "moves"));
    byBot()
        .forEach(
            (bot, means) ->
                means.forEach(m -> csv.row(List.of(bot, m.note(), m.mean(), m.moves()))));
  }
}
