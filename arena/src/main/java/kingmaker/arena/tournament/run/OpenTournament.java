package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Luck;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameFeed;
import kingmaker.arena.store.TournamentTable;
import kingmaker.arena.tournament.format.Pairing;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.sdk.game.State;

/**
 * A stored tournament with no schedule: its blocks are chosen elsewhere, one at a time, and its
 * bots come and go. No game is superseded when a bot changes.
 */
public record OpenTournament(Database database, String name) {
  /** Returns the games of a block, which have no numbers until they are stored. */
  public static List<GameSpec> block(
      FixedSettings fixedSettings, State start, List<Player> group, long seed) {
    Seating seating =
        new Seating(
            new Participants(group.stream().map(Player::name).toList(), group.size(), seed));
    List<String> opening = fixedSettings.openings(start, () -> {}).draw(seed, 1);
    // The block is stored whole or not at all, so nothing needs to derive its luck again.
    String luck = Luck.newSecret();
    List<GameSpec> games = new ArrayList<>();
    for (int[] seats :
        seating.games(new Pairing(1, IntStream.range(0, group.size()).boxed().toList()))) {
      List<Player> seated = Arrays.stream(seats).mapToObj(group::get).toList();
      List<Integer> seeds = Seating.seeds(seating.key(1, seats), seats.length);
      games.add(
          new GameSpec(new Fixture("", 0, 0, 0, seated, seeds), fixedSettings.conditions(), opening)
              .withLuck(() -> luck));
    }
    return games;
  }

  /** Sets the list of bots, if the tournament has begun. */
  public void enter(List<Player> roster) {
    database.tournaments().find(name).ifPresent(edition -> enter(edition, edition.plan(), roster));
  }

  /**
   * Stores a whole block after all others, and begins the tournament with the first. Its bots join
   * the list, each in the place of its namesake.
   *
   * @param round one in which this group has not played; by default the block's number
   */
  public void store(
      FixedSettings fixedSettings, RunSettings plan, List<PlayedGame> block, OptionalInt round) {
    database.atomically(
        () -> {
          Edition edition = database.tournaments().find(name).orElseGet(() -> begin(fixedSettings));
          Map<String, Player> roster = new LinkedHashMap<>();
          edition.roster().forEach(bot -> roster.put(bot.name(), bot));
          block.get(0).record().fixture().players().forEach(bot -> roster.put(bot.name(), bot));
          GameFeed.Last last = new GameFeed(database, name).last();
          long number = last.block() + 1;
          List<PlayedGame> games = new ArrayList<>();
          for (PlayedGame game : block) {
            games.add(
                numbered(game, last.id() + games.size() + 1, number, round.orElse((int) number)));
          }
          database.games(enter(edition, plan.toJson(), List.copyOf(roster.values()))).insert(games);
        });
  }

  /** Changes how the stored games are rated or ranked, if the tournament has begun. */
  public void rescore(UnaryOperator<RatingOptions> change) {
    TournamentTable tournaments = database.tournaments();
    tournaments
        .find(name)
        .ifPresent(
            stored ->
                tournaments.update(
                    stored, RunSettings.of(stored).withScoring(change).toJson(), stored.roster()));
  }

  /** Begins again under other settings. The games so far are kept as superseded. */
  public void restart(FixedSettings fixedSettings, RunSettings plan) {
    TournamentTable tournaments = database.tournaments();
    tournaments
        .find(name)
        .ifPresent(
            old ->
                tournaments.update(
                    tournaments.begin(name, fixedSettings.conditions(), fixedSettings.toJson()),
                    plan.toJson(),
                    old.roster()));
  }

  private Edition begin(FixedSettings fixedSettings) {
    Database.Lock claim = database.tournaments().claim(name);
    try (claim) {
      return database.tournaments().begin(name, fixedSettings.conditions(), fixedSettings.toJson());
    }
  }

  private Edition enter(Edition edition, String plan, List<Player> roster) {
    return edition.roster().equals(roster)
        ? edition
        : database.tournaments().update(edition, plan, roster);
  }

  private PlayedGame numbered(PlayedGame played, long id, long block, int round) {
    GameRecord game = played.record();
    Fixture fixture =
        new Fixture(
            name,
            id,
            block,
            round,
            game.fixture().players(),
            game.fixture().seeds(),
            game.fixture().params(),
            game.fixture().limits());
    return new PlayedGame(game.withFixture(fixture), played.logs());
  }
}
