package kingmaker.arena.tournament.run;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.openings.LongMap;
import kingmaker.arena.match.openings.Openings;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.format.Pairing;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.format.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * The games that a schedule asks for and the store doesn't have, made one block at a time. Not
 * thread-safe.
 *
 * <p>A game's id is its place in the schedule plus an offset, so it doesn't depend on concurrency
 * or on where a run was interrupted. When the schedule changes, a new offset puts the first missing
 * game just after the highest id ever given.
 */
final class PendingGames {
  private final Tournament tournament;
  private final Participants field;
  private final List<Player> roster;
  private final Seating seating;
  private final Openings openings;
  private final Scheduler scheduler;
  private final GameTable.Totals totals;
  private final String layout;

  /** The block number of each game that earlier runs stored, by its key. */
  private final LongMap stored = new LongMap();

  private final Deque<GameSpec> ready = new ArrayDeque<>();
  private Edition.@Nullable Numbering numbering;
  private Iterator<Pairing> wave = Collections.emptyIterator();
  private int waves;
  private long blocks;

  PendingGames(Tournament tournament, Edition edition, GameTable games, Openings openings) {
    this.tournament = tournament;
    this.openings = openings;
    field = tournament.field();
    roster = tournament.roster();
    seating = new Seating(field);
    scheduler = newScheduler();
    games.forEachResult(
        game -> {
          scheduler.add(game);
          stored.put(seating.key(game.round(), game.bots()), game.block());
        });
    totals = games.totals();
    long hash = Seeds.mix(totals.superseded(), tournament.plan().format().settings().toString());
    layout = Long.toHexString(Seeds.mix(hash, field.names()));
    numbering = layout.equals(edition.numbering().layout()) ? edition.numbering() : null;
  }

  long storedGames() {
    return stored.size();
  }

  /** Returns how many of the schedule's games were stored before this run. */
  long alreadyPlayed() {
    if (tournament.plan().format().followsResults()) {
      return stored.size();
    }
    long found = 0;
    Iterator<Pairing> all = newScheduler().wave(0).orElseThrow();
    while (found < stored.size() && all.hasNext()) {
      Pairing block = all.next();
      for (int[] seats : seating.games(block)) {
        found += stored.get(seating.key(block.round(), seats)) > 0 ? 1 : 0;
      }
    }
    return found;
  }

  /** Returns the numbering, which must be stored before any game is. Known once a game is due. */
  Optional<Edition.Numbering> numbering() {
    return Optional.ofNullable(numbering);
  }

  /** Returns the next missing game of this wave, or null. */
  @Nullable GameSpec next() {
    return hasNext() ? ready.removeFirst() : null;
  }

  /** Returns the missing games of this wave's next block, or none. */
  List<GameSpec> nextBlock() {
    List<GameSpec> block = hasNext() ? List.copyOf(ready) : List.of();
    ready.clear();
    return block;
  }

  /**
   * Goes on to the next wave that lacks a game. All games so far must have been passed to {@link
   * #addResult}.
   */
  boolean advance() {
    while (!hasNext() && !scheduler.isDecided()) {
      Optional<Iterator<Pairing>> next = scheduler.wave(waves);
      if (next.isEmpty()) {
        return false;
      }
      wave = next.get();
      waves++;
    }
    return hasNext();
  }

  void addResult(GameResult result) {
    scheduler.add(result);
  }

  Scheduler scheduler() {
    return scheduler;
  }

  private boolean hasNext() {
    if (scheduler.isDecided()) {
      return false;
    }
    while (ready.isEmpty() && wave.hasNext()) {
      expand(wave.next());
      blocks++;
    }
    return !ready.isEmpty();
  }

  private void expand(Pairing block) {
    List<int[]> games = seating.games(block);
    long[] keys = new long[games.size()];
    long number = 0;
    for (int i = 0; i < keys.length; i++) {
      keys[i] = seating.key(block.round(), games.get(i));
      number = Math.max(number, stored.get(keys[i]));
    }
    List<String> opening = null;
    GameConditions conditions = tournament.fixedSettings().conditions();
    for (int i = 0; i < keys.length; i++) {
      if (stored.get(keys[i]) > 0) {
        continue;
      }
      long place = blocks * keys.length + i;
      if (numbering == null) {
        numbering =
            new Edition.Numbering(layout, totals.lastId() - place, totals.lastBlock() - blocks);
      }
      if (opening == null) {
        List<Integer> group = tournament.fixedSettings().sameOpenings() ? List.of() : block.bots();
        opening = openings.draw(seating.groupSeed(group), block.round());
        conditions =
            openings
                .position(seating.groupSeed(group), block.round())
                .map(conditions::withStart)
                .orElse(conditions);
      }
      Fixture fixture =
          new Fixture(
              tournament.name(),
              numbering.gameOffset() + place + 1,
              number > 0 ? number : numbering.blockOffset() + blocks + 1,
              block.round(),
              players(games.get(i)),
              Seating.seeds(
                  tournament.fixedSettings().sameOpenings()
                      ? seating.key(block.round(), new int[0])
                      : keys[i],
                  keys.length),
              params(block, games.get(i)),
              Arrays.stream(games.get(i))
                  .mapToObj(bot -> tournament.entries().get(bot).limits())
                  .toList());
      ready.addLast(
          new GameSpec(fixture, conditions, opening)
              .withLuck(() -> tournament.fixedSettings().luckOf(fixture)));
    }
  }

  private List<Player> players(int[] seats) {
    List<Player> players = new ArrayList<>(seats.length);
    for (int bot : seats) {
      players.add(roster.get(bot));
    }
    return players;
  }

  /** The fixture carries them, because a worker reads only the bot's own values from its files. */
  private List<Map<String, BigDecimal>> params(Pairing block, int[] seats) {
    return Arrays.stream(seats)
        .mapToObj(
            bot ->
                scheduler
                    .params(block.round(), bot)
                    .orElseGet(tournament.entries().get(bot)::params))
        .toList();
  }

  private Scheduler newScheduler() {
    return tournament.plan().format().begin(field, tournament.plan().scoring());
  }
}
