package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.Result;
import kingmaker.arena.match.records.Result.Soundness;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;

/** A tournament of two seats with made-up results, which arrive shuffled within each wave. */
record SimulatedTournament(
    Field field,
    RatingOptions scoring,
    Course course,
    List<List<Pairing>> waves,
    List<Result> games) {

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

  static Field field(int bots, int seats, long seed) {
    return new Field(IntStream.range(0, bots).mapToObj(bot -> "b" + bot).toList(), seats, seed);
  }

  static SimulatedTournament play(Format format, Field field, Judge judge, long arrival) {
    return play(format, field, RatingOptions.defaults(), judge, arrival);
  }

  static SimulatedTournament play(
      Format format, Field field, RatingOptions scoring, Judge judge, long arrival) {
    Course course = format.begin(field, scoring);
    SimulatedTournament run =
        new SimulatedTournament(field, scoring, course, new ArrayList<>(), new ArrayList<>());
    Random random = new Random(arrival);
    Optional<Iterator<Pairing>> wave = course.wave(0);
    while (wave.isPresent()) {
      List<Pairing> blocks = list(wave.get());
      List<Result> games = new ArrayList<>();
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
      games.forEach(course::add);
      run.waves.add(blocks);
      run.games.addAll(games);
      wave = course.wave(run.waves.size());
    }
    return run;
  }

  static Result game(long id, int round, int first, int second, int lead) {
    int[] ranks = {lead < 0 ? 2 : 1, lead > 0 ? 2 : 1};
    return new Result(
        id, (id + 1) / 2, round, new int[] {first, second}, ranks, Soundness.SOUND, 0, id);
  }

  static Result with(Result game, Soundness soundness, long copyKey) {
    return new Result(
        game.id(), game.block(), game.round(), game.bots(), game.ranks(), soundness, 0, copyKey);
  }

  static Course hearing(Format format, Field field, List<Result> games) {
    Course course = format.begin(field, RatingOptions.defaults());
    games.forEach(course::add);
    return course;
  }

  static List<Pairing> schedule(Format format, Field field) {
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
    return Standings.of(results, course.shape(scoring));
  }

  List<String> order() {
    return standings().rows().stream().map(Standings.Row::name).toList();
  }
}
