package kingmaker.arena.match.referee;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.ScoreText;
import kingmaker.sdk.game.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Writes the arena's side of the protocol into one reused buffer, which holds the latest message. A
 * JSON library would take longer to encode a turn than the pipe takes to carry it.
 */
final class MessageEncoder {
  private static final byte[] HELLO = ascii("{\"type\":\"hello\",\"protocol\":1");
  private static final byte[] QUIT = ascii("{\"type\":\"quit\"");
  private static final byte[] SEED = ascii(",\"seed\":");
  private static final byte[] PARAMS = ascii(",\"params\":");
  private static final byte[] TURN = ascii("{\"type\":\"turn\",\"id\":");
  private static final byte[] MOVES = ascii(",\"moves\":");
  private static final byte[] POSITION = ascii(",\"position\":");
  private static final byte[] LEGAL = ascii(",\"legal\":");
  private static final byte[] TIME = ascii(",\"time_ms\":");
  private static final byte[] INCREMENT = ascii(",\"increment_ms\":");
  private static final byte[] NODES = ascii(",\"nodes\":");
  private static final byte[] END = ascii("{\"type\":\"end\"");
  private static final byte[] RANKS = ascii(",\"ranks\":[");
  private static final byte[] REASON = ascii("],\"reason\":");
  private static final byte[] CLOSE = ascii("}\n");
  private static final int LONGEST_ESCAPE = 6;

  private final MoveBytes known = new MoveBytes();
  private byte[] bytes = new byte[4096];
  private int size;
  private ByteBuffer direct = ByteBuffer.allocateDirect(bytes.length);

  /** The parts of {@code start} before the seat and after the seed, for the latest conditions. */
  private byte[] startHead = {};

  private byte[] startTail = {};
  private @Nullable GameConditions startConditions;

  MessageEncoder hello() {
    return open(HELLO).raw(CLOSE);
  }

  MessageEncoder quit() {
    return open(QUIT).raw(CLOSE);
  }

  MessageEncoder start(GameConditions conditions, Fixture fixture, int seat) {
    if (!conditions.equals(startConditions)) {
      encodeStart(conditions);
    }
    open(startHead).number(seat).raw(SEED).number(fixture.seeds().get(seat)).raw(startTail);
    Map<String, BigDecimal> params = fixture.paramsOf(seat);
    if (!params.isEmpty()) {
      raw(PARAMS).raw(ascii(Json.write(params)));
    }
    return raw(CLOSE);
  }

  /** {@code nodes} is the seat's node budget, or 0 if it has none. */
  MessageEncoder turn(Seat.Prompt prompt, TimeControl time, long nodes) {
    open(TURN).number(prompt.id()).raw(MOVES).strings(prompt.newMoves());
    raw(POSITION).string(prompt.position()).raw(LEGAL).strings(prompt.legal());
    raw(TIME).number(prompt.micros() / 1000);
    if (time.hasBank()) {
      raw(INCREMENT).number(time.incrementMs());
    }
    if (nodes > 0) {
      raw(NODES).number(nodes);
    }
    return raw(CLOSE);
  }

  MessageEncoder end(List<String> newMoves, Outcome outcome) {
    open(END).raw(MOVES).strings(newMoves).raw(RANKS);
    for (int seat = 0; seat < outcome.ranks().size(); seat++) {
      (seat == 0 ? this : put(',')).number(outcome.ranks().get(seat));
    }
    if (!outcome.scores().isEmpty()) {
      raw(ascii("],\"scores\":[" + String.join(",", ScoreText.exact(outcome.scores()))));
    }
    return raw(REASON).string(outcome.reason()).raw(CLOSE);
  }

  /** Returns the message with its line feed, ready to be written. */
  ByteBuffer buffer() {
    if (direct.capacity() < size) {
      direct = ByteBuffer.allocateDirect(bytes.length);
    }
    return direct.clear().put(bytes, 0, size).flip();
  }

  /** Returns the message without its line feed. */
  String line() {
    return new String(bytes, 0, size - 1, US_ASCII);
  }

  private void encodeStart(GameConditions conditions) {
    startConditions = conditions;
    open(ascii("{\"type\":\"start\",\"game\":")).string(conditions.game());
    raw(ascii(",\"variant\":")).string(conditions.variant()).raw(ascii(",\"options\":{"));
    String separator = "";
    for (Map.Entry<String, Object> option : conditions.allOptions().entrySet()) {
      raw(ascii(separator)).string(option.getKey()).raw(ascii(":" + option.getValue()));
      separator = ",";
    }
    raw(ascii("},\"players\":" + conditions.players() + ",\"seat\":"));
    startHead = Arrays.copyOf(bytes, size);
    open(ascii(",\"max_plies\":" + conditions.maxPlies()));
    raw(POSITION).string(conditions.start());
    startTail = Arrays.copyOf(bytes, size);
  }

  private MessageEncoder open(byte[] beginning) {
    size = 0;
    return raw(beginning);
  }

  private MessageEncoder raw(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, bytes, size, text.length);
    size += text.length;
    return this;
  }

  private MessageEncoder put(char c) {
    reserve(1);
    bytes[size++] = (byte) c;
    return this;
  }

  private MessageEncoder number(long value) {
    int digits = 1;
    for (long rest = value; rest >= 10; rest /= 10) {
      digits++;
    }
    reserve(digits);
    size += digits;
    long rest = value;
    for (int at = size - 1; at >= size - digits; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    return this;
  }

  private MessageEncoder strings(List<String> texts) {
    put('[');
    int count = texts.size();
    for (int i = 0; i < count; i++) {
      reserve(MoveBytes.WIDTH);
      int written = known.write(texts.get(i), bytes, size);
      size += written;
      if (written == 0) {
        string(texts.get(i)).put(',');
      }
    }
    size -= count > 0 ? 1 : 0;
    return put(']');
  }

  private MessageEncoder string(String text) {
    int length = text.length();
    reserve(length * LONGEST_ESCAPE + 2);
    byte[] out = bytes;
    int at = size;
    out[at++] = '"';
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (MoveBytes.isPlain(c)) {
        out[at++] = (byte) c;
      } else {
        out[at++] = '\\';
        out[at++] = 'u';
        for (int shift = 12; shift >= 0; shift -= 4) {
          out[at++] = (byte) Character.forDigit((c >> shift) & 0xf, 16);
        }
      }
    }
    out[at++] = '"';
    size = at;
    return this;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + more));
    }
  }

  private static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }
}
