package kingmaker.arena.rating;

/** The running count of one bot's results, or of one seat's. */
final class ResultCounts {
  int wins;
  int draws;
  int losses;
  int forfeits;

  /** The sum over games of the mean score against the other seats. */
  double score;

  void add(Results results, int game, int seat) {
    int own = results.rank(game, seat);
    int others = results.seats(game) - 1;
    int level = -1;
    for (int other = 0; other <= others; other++) {
      level += results.rank(game, other) == own ? 1 : 0;
    }
    if (own > 1) {
      losses++;
    } else if (level > 0) {
      draws++;
    } else {
      wins++;
    }
    forfeits += results.forfeited(game, seat) ? 1 : 0;
    score += (others - (own - 1) - level / 2.0) / others;
  }

  int games() {
    return wins + draws + losses;
  }

  double points(RatingOptions options) {
    RatingOptions.Points gamePoints = options.points();
    return gamePoints == null
        ? score
        : wins * gamePoints.win() + draws * gamePoints.draw() + losses * gamePoints.loss();
  }
}
