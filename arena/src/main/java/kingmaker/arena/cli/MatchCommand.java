package kingmaker.arena.cli;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.format.RoundRobin;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "match",
    description = {
      "Play a quick match between bots, with no file to write.",
      "Each match is stored as a new tournament, apart from those of 'run'."
    },
    footer = {"", "Example: kingmaker match my-bot greedy \"python3 old.py\""},
    preprocessor = MatchOptions.OwnDatabase.class)
final class MatchCommand extends Subcommand {
  private static final int USUAL_ROUNDS = 5;

  /** If one round can take more plies than this, the default is to play only one round. */
  private static final int SHORT_ROUND = 400;

  private static final int LOSSES_LISTED = 10;
  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("'match'-yyyyMMdd-HHmmss-SSS", Locale.ROOT);

  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "BOT",
      arity = "1..*",
      description = {
        BotArguments.KINDS,
        "The last one fills any seats that remain, so a single bot plays itself."
      })
  private List<String> arguments;

  @Mixin private MatchOptions options;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description =
          "In a round, each group of bots plays one opening from every seat. Default: 5 for two"
              + " bots at a short game, else 1.")
  private @Nullable Integer rounds;

  @Override
  public Integer call() {
    try (BotArguments bots = new BotArguments()) {
      List<Entry> entries = new ArrayList<>(arguments.stream().map(bots::read).toList());
      while (entries.size() < options.rulesFor(entries).players()) {
        entries.add(bots.read(arguments.get(arguments.size() - 1)));
      }
      Tournament match = tournament(entries);
      options.play().play(match, options.runOptions(match), this);
      out().flush();
      sayHowToReplay(match);
    }
    return DONE;
  }

  private Tournament tournament(List<Entry> bots) {
    Rules chosen = options.rulesFor(bots);
    if (rounds != null) {
      return ofRounds(
          OptionBounds.within("--rounds", rounds, 1, MatchOptions.MAX_ROUNDS), chosen, bots);
    }
    Tournament round = ofRounds(1, chosen, bots);
    boolean isShort = round.games() * round.fixedSettings().conditions().maxPlies() <= SHORT_ROUND;
    return isShort ? ofRounds(USUAL_ROUNDS, chosen, bots) : round;
  }

  private Tournament ofRounds(long count, Rules chosen, List<Entry> bots) {
    String name = NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
    return options.match(name, chosen, bots, new RoundRobin((int) count));
  }

  /** Names the first bot's losses, which are the games that its author wants to see. */
  private void sayHowToReplay(Tournament match) {
    String location = command.findOption("--db").getValue();
    List<GameResult> losses = new ArrayList<>();
    try (Database database = Database.open(location)) {
      database
          .games(database.tournaments().get(Optional.of(match.name())))
          .forEachResult(
              game -> {
                if (seatOfFirstBot(game).stream().anyMatch(seat -> game.ranks()[seat] > 1)) {
                  losses.add(game);
                }
              });
    }
    err().println();
    if (!losses.isEmpty()) {
      String listed =
          losses.stream()
              .limit(LOSSES_LISTED)
              .map(game -> game.id() + " (seat " + seatOfFirstBot(game).orElseThrow() + ")")
              .collect(Collectors.joining(", ", "", losses.size() > LOSSES_LISTED ? ", …" : ""));
      err()
          .println(
              Printable.line("Games that " + match.entries().get(0).name() + " lost: " + listed));
    }
    long example = losses.isEmpty() ? 1 : losses.get(0).id();
    err()
        .println(
            Printable.line("To see a game: kingmaker replay " + example + where(location, match)));
  }

  private String where(String location, Tournament match) {
    String database = ShellWords.quote(Database.nameOf(location));
    return " --db "
        + database
        + (location.equals(MatchOptions.DATABASE) ? "" : " --tournament " + match.name())
        + options.rules().gamesFlags();
  }

  private static OptionalInt seatOfFirstBot(GameResult game) {
    return IntStream.range(0, game.bots().length)
        .filter(seat -> game.bots()[seat] == 0)
        .findFirst();
  }
}
