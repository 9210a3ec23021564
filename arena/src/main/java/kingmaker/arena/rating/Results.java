package kingmaker.arena.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finished games, reduced to what standings need: 26 bytes a game of two. Not thread-safe. */
public final class Results {
  /** The most seats in a game. */
  public static final int MAX_SEATS = Integer.SIZE;

  private static final int FORFEITED = 0x40;
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final ScoreTotals scores = new ScoreTotals();
  private int size;
  private long[] blocks = new long[16];
  private long[] keys = new long[16];
  private int[] firstSeat = new int[17];
  private char[] seatBots = new char[2 * MAX_SEATS];
  private byte[] seatRanks = new byte[2 * MAX_SEATS];

  /** Registers bots, which then appear in the standings even with no game. */
  public Results(List<String> names) {
    names.forEach(this::bot);
  }

  /** Returns a bot's number, counted from 0, and registers the name if it is new. */
  public int bot(String name) {
    Integer known = numbers.get(name);
    if (known != null) {
      return known;
    }
    if (names.size() > Character.MAX_VALUE) {
      throw new IllegalStateException("too many bots to rate");
    }
    numbers.put(name, names.size());
    names.add(name);
    return names.size() - 1;
  }

  /**
   * Adds a game that is not void. The arrays are by seat, and are copied.
   *
   * @param block the same number for games that share an opening; they need not be adjacent
   * @param ranks any numbers that put the seats in order, lowest first
   * @param forfeitedSeatsMask bit {@code s} is set if seat {@code s} forfeited
   * @param copyKey from {@link #copyKey}, or 0 for a game that is never a copy: one whose moves are
   *     unknown, or that {@link #endedBeforePlay}
   */
  public void add(long block, int[] bots, int[] ranks, int forfeitedSeatsMask, long copyKey) {
    if (bots.length != ranks.length || bots.length < 2 || bots.length > MAX_SEATS) {
      throw new IllegalArgumentException(bots.length + " bots with " + ranks.length + " ranks");
    }
    makeRoom();
    int first = firstSeat[size];
    long key = copyKey;
    for (int seat = 0; seat < bots.length; seat++) {
      int rank = 1;
      for (int other : ranks) {
        rank += other < ranks[seat] ? 1 : 0;
      }
      seatBots[first + seat] = (char) Objects.checkIndex(bots[seat], names.size());
      seatRanks[first + seat] = (byte) (rank | (forfeitedSeatsMask >>> seat & 1) * FORFEITED);
      key = mix(mix(key, bots[seat]), rank);
    }
    blocks[size] = block;
    keys[size] = copyKey == 0 ? 0 : key | 1;
    firstSeat[++size] = first + bots.length;
  }

  /** Returns a hash of a game's start and moves, which is never 0. */
  public static long copyKey(String start, List<String> moves) {
    long key = mix(ODD, start);
    for (String move : moves) {
      key = mix(key, move);
    }
    return key | 1;
  }

  /**
   * Returns whether a forfeit ended a game before every bot had made a move. Such games look alike
   * whatever the bots would have played, so they are never copies.
   *
   * @param plies the number of moves, with the opening and the closing resignation
   */
  public static boolean endedBeforePlay(boolean forfeit, int plies, int openingPlies, int players) {
    return forfeit && plies - players <= openingPlies;
  }

  /** Returns the totals to which the caller adds each game's scores. A {@link #prefix} has none. */
  public ScoreTotals scores() {
    return scores;
  }

  /** Returns the number of games. */
  public int size() {
    return size;
  }

  /** Returns the bots' names, by number. */
  public List<String> names() {
    return List.copyOf(names);
  }

  /** Returns a copy with the same bots and only the first {@code games} games. */
  public Results prefix(int games) {
    return copy(names, games);
  }

  /** Returns a copy whose bots have these names, by number. */
  public Results renamed(List<String> newNames) {
    Results renamed = copy(newNames, size);
    renamed.scores.addAll(scores);
    return renamed;
  }

  /** Returns these games with their ranks as this method counts them. */
  Results ratedBy(RateBy method) {
    if (method == RateBy.RANKS) {
      return this;
    }
    Results counted = new Results(names);
    counted.scores.addAll(scores);
    for (int game = 0; game < size; game++) {
      int[] bots = new int[seats(game)];
      int[] ranks = new int[bots.length];
      int forfeited = 0;
      for (int seat = 0; seat < bots.length; seat++) {
        bots[seat] = botAt(game, seat);
        ranks[seat] = rank(game, seat);
        forfeited |= forfeited(game, seat) ? 1 << seat : 0;
      }
      counted.add(blocks[game], bots, method.order(ranks, forfeited), forfeited, keys[game]);
    }
    return counted;
  }

  private Results copy(List<String> botNames, int games) {
    Objects.checkIndex(games, size + 1);
    Results part = new Results(botNames);
    part.size = games;
    part.blocks = Arrays.copyOf(blocks, games);
    part.keys = Arrays.copyOf(keys, games);
    part.firstSeat = Arrays.copyOf(firstSeat, games + 1);
    part.seatBots = Arrays.copyOf(seatBots, firstSeat[games]);
    part.seatRanks = Arrays.copyOf(seatRanks, firstSeat[games]);
    return part;
  }

  int botCount() {
    return names.size();
  }

  long block(int game) {
    return blocks[game];
  }

  /** Returns a hash that identical games share, or 0 for a game that is never a copy. */
  long key(int game) {
    return keys[game];
  }

  int seats(int game) {
    return firstSeat[game + 1] - firstSeat[game];
  }

  int botAt(int game, int seat) {
    return seatBots[firstSeat[game] + seat];
  }

  int rank(int game, int seat) {
    return seatRanks[firstSeat[game] + seat] & ~FORFEITED;
  }

  boolean forfeited(int game, int seat) {
    return (seatRanks[firstSeat[game] + seat] & FORFEITED) != 0;
  }

  /** Passes each pair of seats in a game to the visitor, as a game between those two. */
  void forEachPair(int game, PairVisitor visitor) {
    int seats = seats(game);
    double weight = 1.0 / (seats - 1);
    for (int a = 0; a < seats; a++) {
      for (int b = a + 1; b < seats; b++) {
        double score = (Integer.signum(rank(game, b) - rank(game, a)) + 1) / 2.0;
        if (botAt(game, a) != botAt(game, b)) {
          visitor.visit(botAt(game, a), botAt(game, b), score, weight);
        }
      }
    }
  }

  private void makeRoom() {
    if (size == blocks.length) {
      int capacity = size + size / 2 + 16;
      blocks = Arrays.copyOf(blocks, capacity);
      keys = Arrays.copyOf(keys, capacity);
      firstSeat = Arrays.copyOf(firstSeat, capacity + 1);
    }
    int needed = firstSeat[size] + MAX_SEATS;
    if (needed > seatBots.length) {
      seatBots = Arrays.copyOf(seatBots, needed + needed / 2);
      seatRanks = Arrays.copyOf(seatRanks, seatBots.length);
    }
  }

  private static long mix(long hash, String text) {
    long mixed = mix(hash, text.length());
    for (int i = 0; i < text.length(); i++) {
      mixed = mix(mixed, text.charAt(i));
    }
    return mixed;
  }

  private static long mix(long hash, int value) {
    long product = (hash ^ value) * ODD;
    return product ^ product >>> 29;
  }

  interface PairVisitor {
    /**
     * Takes one pairwise result.
     *
     * @param score what {@code a} scored against {@code b}: 0, ½ or 1
     * @param weight the pair's share of the game; each seat's shares sum to 1
     */
    void visit(int a, int b, double score, double weight);
  }
}
