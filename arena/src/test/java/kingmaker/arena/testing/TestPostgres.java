package kingmaker.arena.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.store.Database;
import org.apache.commons.io.FileUtils;

/** A real PostgreSQL server, in a scratch folder and on a free port of the loopback address. */
public final class TestPostgres implements AutoCloseable {
  public static final String PASSWORD = "open-sesame-7";

  private static final boolean ROOT = System.getProperty("user.name").equals("root");
  private static TestPostgres shared;

  private final Path programs = findPrograms();
  private final Path dir;
  private final int port;
  private int databases;
  private boolean hasTemplate;

  private TestPostgres() throws IOException {
    dir = Files.createTempDirectory(scratchFolder(), "kingmaker-postgres");
    Files.writeString(dir.resolve("password"), PASSWORD);
    if (ROOT) {
      TestBots.output("chown", "-R", "nobody", dir.toString());
    }
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    call("initdb", "-Uarena", "-Amd5", "--pwfile=password", "-EUTF8", "--no-locale", "--no-sync");
    start();
  }

  /** Returns the server that the tests of this JVM share. */
  public static synchronized TestPostgres shared() {
    if (shared == null) {
      try {
        shared = new TestPostgres();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
    }
    return shared;
  }

  /** Returns the URL, with the password, of a new database with no tables. */
  public String blank() {
    return create("template0");
  }

  /** Returns the URL, with the password, of a new database with Kingmaker's empty tables. */
  public synchronized String migrated() {
    if (!hasTemplate) {
      Database.openOrCreate(url("template1")).close();
      hasTemplate = true;
    }
    return create("template1");
  }

  public static String withoutPassword(String url) {
    return url.replace("&password=" + PASSWORD, "");
  }

  /** Runs a statement, and returns the first value of its result, if it has one. */
  public static String sql(String url, String command) {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      if (!statement.execute(command)) {
        return null;
      }
      ResultSet rows = statement.getResultSet();
      return rows.next() ? rows.getString(1) : null;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  public void start() {
    String settings =
        "-p %s -k '' -h 127.0.0.1 -c fsync=off -c shared_buffers=16MB -c autovacuum=off -c max_wal_size=64MB"
            .formatted(port);
    call("pg_ctl", "-w", "-l", "log", "-o", settings, "start");
  }

  /** Stops the server as a crash would. */
  public void crash() {
    call("pg_ctl", "-w", "-m", "immediate", "stop");
  }

  @Override
  public void close() {
    try {
      crash();
    } finally {
      FileUtils.deleteQuietly(dir.toFile());
    }
  }

  private synchronized String create(String template) {
    String name = "test" + ++databases;
    sql(url("postgres"), "CREATE DATABASE " + name + " TEMPLATE " + template);
    return url(name);
  }

  private String url(String database) {
    return "jdbc:postgresql://127.0.0.1:%s/%s?user=arena&password=%s"
        .formatted(port, database, PASSWORD);
  }

  /** PostgreSQL refuses to run as root. */
  private void call(String program, String... arguments) {
    List<String> command = new ArrayList<>();
    if (ROOT) {
      command.addAll(List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"));
    }
    command.addAll(List.of("sh", "-c", "cd \"$0\" && exec \"$@\"", dir.toString()));
    command.addAll(List.of(programs.resolve(program).toString(), "-Ddata"));
    command.addAll(List.of(arguments));
    TestBots.output(command.toArray(String[]::new));
  }

  /** Each database is hundreds of files, which a disk is slow to make and delete. */
  private static Path scratchFolder() {
    File memory = new File("/dev/shm");
    boolean hasRoom = memory.canWrite() && memory.getUsableSpace() > 3 * FileUtils.ONE_GB;
    return (hasRoom ? memory : FileUtils.getTempDirectory()).toPath();
  }

  /** Debian keeps the server's programs off the PATH. */
  private static Path findPrograms() {
    File[] versions = new File("/usr/lib/postgresql").listFiles();
    Optional<Path> initdb =
        Stream.of(versions == null ? new File[0] : versions)
            .map(version -> version.toPath().resolve("bin/initdb"))
            .filter(Files::exists)
            .max(Comparator.naturalOrder())
            .or(() -> Executables.find("initdb", Path.of(".")));
    Needs.that(initdb.isPresent(), "a PostgreSQL server's initdb");
    return initdb.orElseThrow().getParent();
  }
}
