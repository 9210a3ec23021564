package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/**
 * Encodes each board of a game as its difference from the one before, so that the browser needs no
 * rules.
 *
 * <p>Frames are separated by spaces, and a frame's numbers, in base 36, by commas. The first is the
 * seat to move. Each of the others is a tile that changed, plus the number of tiles times its new
 * look. A look is a distinct piece appearance. Looks count from 1, and 0 is an empty tile.
 */
final class BoardDeltaEncoder {
  private static final int RADIX = 36;

  private final StringBuilder frames = new StringBuilder();
  private final List<Piece> looks = new ArrayList<>();
  private final Map<Integer, List<String>> notesByFrame = new LinkedHashMap<>();
  private final @Nullable Piece[] shown;
  private final int[] lastOccupied;
  private List<Piece> pieces = List.of();
  private List<String> notes = List.of();
  private int frame;

  BoardDeltaEncoder(State start) {
    int tiles = start.board().tiles().size();
    shown = new Piece[tiles];
    lastOccupied = new int[tiles];
    add(start);
  }

  void add(State state) {
    Board board = state.board();
    if (frame > 0) {
      frames.append(' ');
    }
    append(state.seat());
    addChanges(board.pieces());
    if (!board.notes().equals(notes)) {
      notes = board.notes();
      notesByFrame.put(frame, notes);
    }
    frame++;
  }

  /** Adds the fields {@code frames}, {@code looks} and {@code notes} to an open object. */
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
  }

  /** A move changes few pieces, so the common prefix and suffix of the two lists are skipped. */
  private void addChanges(List<Piece> now) {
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
      if (!Objects.equals(piece, shown[piece.tile()])) {
        change(piece.tile(), piece);
      }
    }
    for (int i = from; i < oldEnd; i++) {
      int tile = pieces.get(i).tile();
      if (lastOccupied[tile] != frame) {
        change(tile, null);
      }
    }
    pieces = now;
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
