package kingmaker.arena.tournament.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.Seat;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** Records what one bot does in one game slot, as it happens. */
final class CheckRecorder implements GameObserver {
  private final Optional<Consumer<String>> transcript;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<GameFindings.Incident> faults = new ArrayList<>();
  private final List<GameFindings.Played> played = new ArrayList<>();
  private int moves;
  private int processes;
  private long startupMicros = -1;
  private long slowestMicros = -1;
  private long microsInGame;
  private long strayPrints;
  private Optional<String> firstStray = Optional.empty();

  CheckRecorder(Optional<Consumer<String>> transcript) {
    this.transcript = transcript;
  }

  @Override
  public boolean wantsTranscript() {
    return transcript.isPresent();
  }

  @Override
  public void sent(Player to, String line) {
    transcript.ifPresent(reader -> reader.accept("> " + line));
  }

  @Override
  public void received(Player from, String line) {
    transcript.ifPresent(reader -> reader.accept("< " + line));
  }

  @Override
  public void started(Player bot, long micros) {
    processes++;
    startupMicros = Math.max(startupMicros, micros);
  }

  @Override
  public void strayPrint(Player bot, String line) {
    if (strayPrints++ == 0) {
      firstStray = Optional.of(line);
    }
  }

  @Override
  public UserLog botWarnings() {
    return warnings::add;
  }

  void answered(Seat.Prompt prompt, Ply answer) {
    microsInGame += answer.micros();
    slowestMicros = Math.max(slowestMicros, answer.micros());
    if (prompt.legal().contains(answer.move())) {
      moves++;
    } else if (answer.move().equals(State.RESIGN)) {
      warnings.add("it resigned, which is allowed but loses the game");
    }
  }

  /** Returns how long the bot has thought in the game under way. */
  long microsInGame() {
    return microsInGame;
  }

  void finished(PlayedGame game, int seat) {
    played.add(new GameFindings.Played(game, seat));
    microsInGame = 0;
    for (Forfeit forfeit : game.record().forfeits()) {
      if (faults.stream().noneMatch(known -> known.forfeit().cause() == forfeit.cause())) {
        faults.add(
            new GameFindings.Incident(played.size(), forfeit, game.logs().get(forfeit.seat())));
      }
    }
  }

  GameFindings findings(Rules rules, TimeControl time) {
    List<String> all = new ArrayList<>(warnings);
    if (slowestMicros > (time.moveMs() + TimeControl.DEFAULT_GRACE_MS) * 1000) {
      all.add(
          "a move took %s ms where \"time_ms\" was %s, which forfeits in a tournament with that clock. Stop thinking before the time is up"
              .formatted(slowestMicros / 1000, time.moveMs()));
    }
    return new GameFindings(
        rules,
        played.size(),
        moves,
        processes,
        measured(startupMicros),
        measured(slowestMicros),
        strayPrints,
        firstStray,
        List.copyOf(all),
        List.copyOf(faults),
        List.copyOf(played));
  }

  private static OptionalLong measured(long micros) {
    return micros < 0 ? OptionalLong.empty() : OptionalLong.of(micros);
  }
}
