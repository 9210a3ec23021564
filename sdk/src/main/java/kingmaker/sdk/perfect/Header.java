package kingmaker.sdk.perfect;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;

/**
 * The start of a table file, which the solver's bytes follow. It ends in its own checksum.
 *
 * @param version the solver's version
 * @param size the number of bytes that follow
 * @param checksum their CRC-32C
 */
record Header(Rules rules, int version, int size, int checksum) {
  static final int BYTES = 4096;

  private static final byte[] MAGIC = "Kingmaker table\n".getBytes(US_ASCII);
  private static final int FORMAT = 1;
  private static final int CHECKED = BYTES - Integer.BYTES;

  static int checksum(byte[] bytes, int length) {
    CRC32C sum = new CRC32C();
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream fields = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(fields);
    out.write(MAGIC);
    out.writeInt(FORMAT);
    out.writeInt(version);
    out.writeInt(size);
    out.writeInt(checksum);
    out.writeUTF(rules.game().id());
    out.writeUTF(rules.variant());
    out.writeInt(rules.players());
    out.writeInt(rules.options().size());
    for (Map.Entry<String, Boolean> option : rules.options().entrySet()) {
      out.writeUTF(option.getKey());
      out.writeBoolean(option.getValue());
    }
    out.writeInt(rules.numbers().size());
    for (Map.Entry<String, Integer> option : rules.numbers().entrySet()) {
      out.writeUTF(option.getKey());
      out.writeInt(option.getValue());
    }
    ByteBuffer header = ByteBuffer.allocate(BYTES).put(fields.toByteArray());
    return header.putInt(CHECKED, checksum(header.array(), CHECKED)).array();
  }

  /** Reads the first {@link #BYTES} bytes of a file, or all of a shorter one. */
  static Header of(byte[] bytes, Path file, Games games) throws IOException {
    if (!Arrays.equals(Arrays.copyOf(bytes, MAGIC.length), MAGIC)) {
      throw new TableException(file + " is not a Kingmaker table");
    }
    if (bytes.length < BYTES) {
      throw damaged(file, "it ends within its header");
    }
    if (ByteBuffer.wrap(bytes).getInt(CHECKED) != checksum(bytes, CHECKED)) {
      throw damaged(file, "its header does not match its checksum");
    }
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    in.skipNBytes(MAGIC.length);
    requireVersion(file, in.readInt(), FORMAT);
    int version = in.readInt();
    int size = in.readInt();
    int checksum = in.readInt();
    try {
      return new Header(readRules(in, games), version, size, checksum);
    } catch (RulesException e) {
      throw new TableException(file + " is a table of unknown rules: " + e.getMessage(), e);
    }
  }

  static void requireVersion(Path file, int found, int known) {
    if (found != known) {
      throw new TableException(
          "%s was made by %s release: it has version %s, and this one reads version %s"
              .formatted(file, found > known ? "a newer" : "an older", found, known));
    }
  }

  static TableException damaged(Path file, String sign) {
    return new TableException(file + " is damaged: " + sign);
  }

  private static Rules readRules(DataInputStream in, Games games) throws IOException {
    String game = in.readUTF();
    String variant = in.readUTF();
    int players = in.readInt();
    Map<String, Boolean> options = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      options.put(in.readUTF(), in.readBoolean());
    }
    Map<String, Integer> numbers = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      numbers.put(in.readUTF(), in.readInt());
    }
    return new Rules(games.get(game), variant, players, options, numbers);
  }
}
