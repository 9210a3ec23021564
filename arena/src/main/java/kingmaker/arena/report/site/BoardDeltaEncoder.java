package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.BoardChange;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/**
 * Encodes each board of a game as its difference from the one before, so that the browser needs no
 * rules.
 *
 * <p>Frames are separated by spaces, and a frame's numbers, in base 36, by commas. The first is the
 * seat to move, or -1 for chance. Each of the others is a tile that changed, plus the number of
 * tiles times its new look. A look is a distinct piece appearance. Looks count from 1, and 0 is an
 * empty tile.
 *
 * <p>A frame without a grid has a text instead.
 */
final class BoardDeltaEncoder {
  private static final int RADIX = 36;

  private final StringBuilder frames = new StringBuilder();
  private final List<Piece> looks = new ArrayList<>();
  private final Map<Integer, List<String>> notesByFrame = new LinkedHashMap<>();
  private final Map<Integer, String> textsByFrame = new LinkedHashMap<>();
  private final @Nullable Piece[] shown;
  private final int[] lastOccupied;

  /** The last frame's pieces, or null if it was given as a change. */
  private @Nullable List<Piece> listed = List.of();

  private List<String> notes = List.of();
  private String text = "";
  private int frame;

  BoardDeltaEncoder(int tiles) {
    shown = new Piece[tiles];
    lastOccupied = new int[tiles];
  }

  /** Adds a frame for each position. */
  void addAll(List<State> positions) {
    State earlier = positions.get(0);
    add(earlier.seat(), earlier.board(), earlier::description);
    for (State state : positions.subList(1, positions.size())) {
      state
          .boardChangeSince(earlier)
          .ifPresentOrElse(
              change -> add(state.seat(), change),
              () -> add(state.seat(), state.board(), state::description));
      earlier = state;
    }
  }

  void add(int seat, Board board, Supplier<String> description) {
    beginFrame(seat);
    String now = board.tiles().isEmpty() ? Printable.block(description.get()) : "";
    if (!now.equals(text)) {
      text = now;
      textsByFrame.put(frame, text);
    }
    addChanges(board.pieces());
    endFrame(board.notes());
  }

  /**
   * Adds the fields {@code frames}, {@code looks}, {@code notes} and any {@code texts} to an open
   * object.
   */
  void writeTo(JsonWriter json) throws IOException {
    json.name("frames").value(frames.toString()).name("looks").beginArray();
    for (Piece look : looks) {
      json.beginArray().value(look.seat()).value(look.kind());
      json.value(String.valueOf(look.symbol())).value(look.inCheck()).endArray();
    }
    json.endArray().name("notes").beginObject();
    for (Map.Entry<Integer, List<String>> change : notesByFrame.entrySet()) {
      json.name(change.getKey().toString()).beginArray();
      for (String note : change.getValue()) {
        json.value(note);
      }
      json.endArray();
    }
    json.endObject();
    if (!textsByFrame.isEmpty()) {
      json.name("texts").beginObject();
      for (Map.Entry<Integer, String> change : textsByFrame.entrySet()) {
        json.name(change.getKey().toString()).value(change.getValue());
      }
      json.endObject();
    }
  }

  private void add(int seat, BoardChange change) {
    beginFrame(seat);
    for (Piece piece : change.placed()) {
      show(piece);
    }
    for (int tile : change.emptied()) {
      change(tile, null);
    }
    listed = null;
    endFrame(change.notes());
  }

  private void beginFrame(int seat) {
    if (frame > 0) {
      frames.append(' ');
    }
    if (seat < 0) {
      frames.append('-');
    }
    append(Math.abs(seat));
  }

  private void endFrame(List<String> now) {
    if (!now.equals(notes)) {
      notes = now;
      notesByFrame.put(frame, notes);
    }
    frame++;
  }

  /** A move changes few pieces, so the common prefix and suffix of the two lists are skipped. */
  private void addChanges(List<Piece> now) {
    List<Piece> pieces =
        listed != null ? listed : Arrays.stream(shown).filter(Objects::nonNull).toList();
    int from = 0;
    int oldEnd = pieces.size();
    int end = now.size();
    while (from < Math.min(oldEnd, end) && Objects.equals(pieces.get(from), now.get(from))) {
      from++;
    }
    while (from < Math.min(oldEnd, end)
        && Objects.equals(pieces.get(oldEnd - 1), now.get(end - 1))) {
      oldEnd--;
      end--;
    }
    for (int i = from; i < end; i++) {
      Piece piece = now.get(i);
      lastOccupied[piece.tile()] = frame;
      show(piece);
    }
    for (int i = from; i < oldEnd; i++) {
      int tile = pieces.get(i).tile();
      if (lastOccupied[tile] != frame) {
        change(tile, null);
      }
    }
    listed = now;
  }

  private void show(Piece piece) {
    if (!Objects.equals(piece, shown[piece.tile()])) {
      change(piece.tile(), piece);
    }
  }

  private void change(int tile, @Nullable Piece piece) {
    shown[tile] = piece;
    frames.append(',');
    append(tile + shown.length * (piece == null ? 0 : look(piece)));
  }

  private int look(Piece piece) {
    for (int i = 0; i < looks.size(); i++) {
      Piece look = looks.get(i);
      if (look.seat() == piece.seat()
          && look.symbol() == piece.symbol()
          && look.inCheck() == piece.inCheck()
          && look.kind().equals(piece.kind())) {
        return i + 1;
      }
    }
    looks.add(piece);
    return looks.size();
  }

  private void append(int number) {
    if (number >= RADIX) {
      append(number / RADIX);
    }
    frames.append(Character.forDigit(number % RADIX, RADIX));
  }
}
