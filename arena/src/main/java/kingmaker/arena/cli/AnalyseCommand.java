package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.RecordFile;
import kingmaker.arena.match.records.RecordVerifier;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyse",
    description = {
      "Judge moves against perfect play: one game's, or each bot's in a tournament.",
      "A move is best, sound (it keeps the result), or a blunder. It needs a table from 'kingmaker"
          + " solve'."
    },
    footer = {
      "",
      "Examples: kingmaker analyse --table classic.kvt      each bot's accuracy",
      "          kingmaker analyse 17 --table classic.kvt   game 17, move by move"
    })
final class AnalyseCommand extends Subcommand {
  @Parameters(
      paramLabel = "[FILE] [GAME]",
      hideParamSyntax = true,
      arity = "0..2",
      description =
          "A file of records as export writes them (- for stdin), to read in place of the database."
              + " A game's id, to see its moves.")
  private List<String> arguments = new ArrayList<>();

  @Mixin private StoredTournament tournament;
  @Mixin private TableOption table;
  @Mixin private GamesOption added;

  @Option(names = "--bot", paramLabel = "NAME", description = "Judge this bot alone.")
  private @Nullable String bot;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), json or csv.")
  private StandingsFormat format = StandingsFormat.TABLE;

  @Override
  public Integer call() {
    List<String> ids = arguments.stream().filter(word -> word.matches("\\d{1,18}")).toList();
    List<String> files = arguments.stream().filter(word -> !ids.contains(word)).toList();
    if (ids.size() > 1 || files.size() > 1) {
      throw new BadInputException(
          "analyse takes one game's id and one file at most, not "
              + String.join(" and ", arguments));
    }
    Optional<Long> id = ids.stream().map(Long::valueOf).findAny();
    AnalysisOutput output = new AnalysisOutput(format, Optional.ofNullable(bot), out());
    if (files.isEmpty()) {
      return tournament.read((database, edition) -> stored(database, edition, id, output));
    }
    if (files.get(0).matches("(?i)jdbc:.*|.*\\.(db|sqlite3?)")) {
      throw new BadInputException("FILE takes exported records: name a database with --db");
    }
    if (matched("--db")) {
      throw new BadInputException(
          "the games come from --db or from " + files.get(0) + ", not both");
    }
    if (id.isPresent()) {
      oneOfFile(Path.of(files.get(0)), id.get(), output);
    } else {
      allOfFile(Path.of(files.get(0)), output);
    }
    return DONE;
  }

  private int stored(Database database, Edition edition, Optional<Long> id, AnalysisOutput output) {
    Games games = added.games();
    if (id.isPresent()) {
      GameRecord game = StoredTournament.game(database, edition, id.get()).record();
      Rules rules = game.conditions().rules(games);
      output.print(GameReview.of(game, rules, table.required(rules, games)));
      return DONE;
    }
    Set<String> hidden = new HashSet<>(RunSettings.of(edition).classroom().hidden());
    hidden.remove(bot);
    output.requireBotAmong(
        edition.names().stream().filter(name -> !hidden.contains(name)).toList());
    Rules rules = edition.conditions().rules(games);
    Table perfect = table.required(rules, games);
    AnalysisOutput.Sums sums = output.sums(hidden);
    database
        .games(edition)
        .forEachRecord(
            game -> {
              if (sums.wants(game)) {
                sums.add(game, rules, perfect);
              }
            });
    sums.print(edition.name());
    return DONE;
  }

  private void allOfFile(Path file, AnalysisOutput output) {
    Games games = added.games();
    AnalysisOutput.Sums sums = output.sums(Set.of());
    long[] retired = {0};
    RecordFile.read(
        file,
        games,
        line -> {
          if (isChosen(line) && !line.counts()) {
            retired[0]++;
          } else if (isChosen(line) && sums.wants(line.game())) {
            Rules rules = checkedRules(line, games);
            sums.add(numbered(line), rules, table.required(rules, games));
          }
        });
    if (retired[0] > 0) {
      warn("left out: " + Words.count(retired[0], "superseded or withdrawn game") + ".");
    } else if (sums.names().isEmpty()) {
      throw new BadInputException(
          "%s has no game of the tournament \"%s\"".formatted(file, tournament.name().orElse("")));
    }
    output.requireBotAmong(sums.names());
    sums.print(tournament.name().orElse(null));
  }

  private void oneOfFile(Path file, long id, AnalysisOutput output) {
    Games games = added.games();
    List<GameReview> found = new ArrayList<>();
    RecordFile.read(
        file,
        games,
        line -> {
          if (isChosen(line) && id(line) == id) {
            if (!found.isEmpty()) {
              throw line.wrong("an earlier game has this id too. Choose with --tournament NAME");
            }
            Rules rules = checkedRules(line, games);
            found.add(GameReview.of(numbered(line), rules, table.required(rules, games)));
          }
        });
    if (found.isEmpty()) {
      String within = tournament.name().map(name -> " in \"" + name + "\"").orElse("");
      throw new BadInputException(file + " has no game " + id + within);
    }
    output.print(found.get(0));
  }

  private boolean isChosen(RecordFile.Line line) {
    return tournament.name().stream().allMatch(line.game().fixture().tournament()::equals);
  }

  /**
   * Returns a record's rules, after checking that the record follows them and that the table covers
   * them.
   */
  private Rules checkedRules(RecordFile.Line line, Games games) {
    GameRecord game = line.game();
    Rules rules = game.conditions().rules(games);
    Optional<String> problem =
        TableFiles.whatIsNeeded(table.optional(games), rules)
            .or(() -> RecordVerifier.check(game, rules));
    if (problem.isPresent()) {
      throw line.wrong(problem.get());
    }
    return rules;
  }

  /** A record without an id is identified by its line number. */
  private static long id(RecordFile.Line line) {
    long id = line.game().fixture().id();
    return id > 0 ? id : line.number();
  }

  private static GameRecord numbered(RecordFile.Line line) {
    GameRecord game = line.game();
    Fixture old = game.fixture();
    return game.withFixture(
        new Fixture(
            old.tournament(), id(line), old.block(), old.round(), old.players(), old.seeds()));
  }
}
