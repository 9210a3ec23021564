package kingmaker.sdk.perfect;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.zip.CRC32C;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** Makes and opens table files. */
public final class Tables {
  private static final int CHUNK = 1 << 18;

  private Tables() {}

  /** Returns the rules whose table serves these, or nothing if no solver can solve them. */
  public static Optional<Rules> tableFor(Rules rules) {
    return solver(rules).flatMap(solver -> solver.tableFor(rules));
  }

  /**
   * Solves the rules into a file, which appears or is replaced only once it is whole.
   *
   * @throws TableException at the start, if there is no solver or too little disk or memory
   */
  public static Census solve(Rules rules, Path file, Solver.Progress progress) throws IOException {
    Solver solver =
        solver(rules).orElseThrow(() -> new TableException("\"" + rules + "\" has no solver"));
    return new TableMaker(solver, solver.tableFor(rules).orElseThrow(), file).make(progress);
  }

  /** Opens the table of an installed game, as {@link #open(Path, Games)} does. */
  public static Table open(Path file) {
    return open(file, Games.installed());
  }

  /**
   * Reads a table once to test its checksum, and maps it into memory.
   *
   * @throws TableException if the file is missing, damaged, no table, or of another version
   */
  public static Table open(Path file, Games games) {
    try (FileChannel channel = channel(file)) {
      Header header = header(channel, file, games);
      Solver solver = solverOf(header, file);
      if (checksumOfRest(channel) != header.checksum()) {
        throw Header.damaged(file, "its entries do not match their checksum");
      }
      ByteBuffer entries = channel.map(FileChannel.MapMode.READ_ONLY, Header.BYTES, header.size());
      return new Table(file, header.rules(), solver, entries::get);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /**
   * Opens a table for a bot: quickly, with every check except the checksum of its entries. Each
   * entry is read from the file when it is asked for, since a mapped file on a file system in
   * memory would count as the bot's own memory. The file stays open while the table is in use.
   */
  public static Table openTrusted(Path file, Games games) {
    try (FileChannel channel = channel(file)) {
      Header header = header(channel, file, games);
      Solver solver = solverOf(header, file);
      RandomAccessFile entries = new RandomAccessFile(file.toFile(), "r");
      return new Table(file, header.rules(), solver, index -> entry(entries, index, file));
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static Optional<Solver> solver(Rules rules) {
    return ServiceLoader.load(Solver.class, rules.game().getClass().getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .filter(solver -> solver.tableFor(rules).isPresent())
        .findFirst();
  }

  private static FileChannel channel(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new TableException(file + " is not a file, so it can't be a table");
    }
    return FileChannel.open(file);
  }

  private static Header header(FileChannel channel, Path file, Games games) throws IOException {
    Header header =
        Header.of(Channels.newInputStream(channel).readNBytes(Header.BYTES), file, games);
    long length = Header.BYTES + (long) header.size();
    if (channel.size() != length) {
      throw Header.damaged(file, "it has %s bytes, not %s".formatted(channel.size(), length));
    }
    return header;
  }

  private static Solver solverOf(Header header, Path file) {
    Optional<Solver> solver = solver(header.rules());
    if (solver.isEmpty()) {
      throw new TableException(
          "%s is the table of \"%s\", which has no solver here".formatted(file, header.rules()));
    }
    Header.requireVersion(file, header.version(), solver.get().version());
    return solver.get();
  }

  private static byte entry(RandomAccessFile entries, int index, Path file) {
    try {
      synchronized (entries) {
        entries.seek(Header.BYTES + (long) index);
        return entries.readByte();
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static TableException unreadable(Path file, IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return new TableException("there is no table " + file, cause);
    }
    String reason =
        cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
    return new TableException("the table " + file + " can't be read: " + reason, cause);
  }

  /**
   * Reads from the channel, not the mapping, so that the table does not count as this process's
   * memory.
   */
  private static int checksumOfRest(FileChannel channel) throws IOException {
    CRC32C sum = new CRC32C();
    ByteBuffer chunk = ByteBuffer.allocateDirect(CHUNK);
    while (channel.read(chunk.clear()) >= 0) {
      sum.update(chunk.flip());
    }
    return (int) sum.getValue();
  }
}
