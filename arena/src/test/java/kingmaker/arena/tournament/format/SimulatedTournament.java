package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.GameResult.Soundness;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;

/** A tournament of two seats with made-up results, which arrive shuffled within each wave. */
record SimulatedTournament(
    Participants field,
    RatingOptions scoring,
    Scheduler scheduler,
    List<List<Pairing>> waves,
    List<GameResult> games) {

  interface Judge {
    /** Returns 1 if the first seat wins, -1 if the second does, and 0 for a draw. */
    int lead(int round, int first, int second);
  }

  static final Judge EARLIER_WINS = (round, first, second) -> first < second ? 1 : -1;
  static final Judge ALL_DRAWN = (round, first, second) -> 0;

  static Judge luck(long seed) {
    return (round, first, second) ->
        Seeds.below(Seeds.mix(Seeds.mix(Seeds.mix(seed, round), first), second), 3) - 1;
  }

  static Participants field(int bots, int seats, long seed) {
    return new Participants(
        IntStream.range(0, bots).mapToObj(bot -> "b" + bot).toList(), seats, seed);
  }

  static SimulatedTournament play(Format format, Participants field, Judge judge, long arrival) {
    return play(format, field, RatingOptions.defaults(), judge, arrival);
  }

  static SimulatedTournament play(
      Format format, Participants field, RatingOptions scoring, Judge judge, long arrival) {
    Scheduler scheduler = format.begin(field, scoring);
    SimulatedTournament run =
        new SimulatedTournament(field, scoring, scheduler, new ArrayList<>(), new ArrayList<>());
    Random random = new Random(arrival);
    Optional<Iterator<Pairing>> wave = scheduler.wave(0);
    while (wave.isPresent()) {
      List<Pairing> blocks = list(wave.get());
      List<GameResult> games = new ArrayList<>();
      for (Pairing block : blocks) {
        for (int seat = 0; seat < 2; seat++) {
          int first = block.bots().get(seat);
          int second = block.bots().get(1 - seat);
          long id = run.games.size() + games.size() + 1L;
          games.add(
              game(id, block.round(), first, second, judge.lead(block.round(), first, second)));
        }
      }
      Collections.shuffle(games, random);
      games.forEach(scheduler::add);
      run.waves.add(blocks);
      run.games.addAll(games);
      wave = scheduler.wave(run.waves.size());
    }
    return run;
  }

  static GameResult game(long id, int round, int first, int second, int lead) {
    int[] ranks = {lead < 0 ? 2 : 1, lead > 0 ? 2 : 1};
    return new GameResult(
        id, (id + 1) / 2, round, new int[] {first, second}, ranks, Soundness.SOUND, 0, id);
  }

  static GameResult with(GameResult game, Soundness soundness, long copyKey) {
    return new GameResult(
        game.id(), game.block(), game.round(), game.bots(), game.ranks(), soundness, 0, copyKey);
  }

  static Scheduler hearing(Format format, Participants field, List<GameResult> games) {
    Scheduler scheduler = format.begin(field, RatingOptions.defaults());
    games.forEach(scheduler::add);
    return scheduler;
  }

  static List<Pairing> schedule(Format format, Participants field) {
    return list(hearing(format, field, List.of()).wave(0).orElseThrow());
  }

  static <T> List<T> list(Iterator<T> items) {
    List<T> list = new ArrayList<>();
    items.forEachRemaining(list::add);
    return list;
  }

  Standings standings() {
    Results results = new Results(field.names());
    games.forEach(game -> results.add(game.block(), game.bots(), game.ranks(), 0, 0));
    return Standings.of(results, scheduler.shape(scoring));
  }

  List<String> order() {
    return standings().rows().stream().map(Standings.Row::name).toList();
  }
}
