package kingmaker.arena.bot.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What must not come into a sandbox along with a folder. All paths here are real ones. */
record PrivatePaths(List<Path> fromAll, List<Path> botFolders) {
  static PrivatePaths of(SandboxPolicy policy) {
    List<Path> fromAll = new ArrayList<>(policy.hidden());
    // Java gives "?" as the home of a user whom the system does not list.
    Stream.of(System.getProperty("user.home"), System.getenv().getOrDefault("HOME", ""))
        .filter(home -> home.startsWith("/"))
        .forEach(home -> fromAll.add(Path.of(home)));
    fromAll.add(Path.of(System.getProperty("java.io.tmpdir")));
    fromAll.add(Path.of("/home"));
    String[] descriptors = new File("/proc/self/fd").list();
    for (String number : Objects.requireNonNullElse(descriptors, new String[0])) {
      database(Path.of("/proc/self/fd", number)).ifPresent(fromAll::add);
    }
    return new PrivatePaths(real(fromAll), real(policy.botFolders()));
  }

  /** Returns a secret that is at or under a path which is shown to every bot. */
  Optional<Path> within(Path path) {
    return Stream.concat(fromAll.stream(), botFolders.stream())
        .filter(secret -> secret.startsWith(path))
        .findFirst();
  }

  /** Returns a secret that is at or under one bot's own file or folder. */
  Optional<Path> withinOwn(Path path) {
    return Stream.concat(fromAll.stream(), botFolders.stream().filter(dir -> !dir.equals(path)))
        .filter(secret -> secret.startsWith(path))
        .findFirst();
  }

  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path.toAbsolutePath().normalize();
    }
  }

  private static List<Path> real(List<Path> paths) {
    return paths.stream().map(PrivatePaths::real).toList();
  }

  /** A database is known as a file that the arena has open both to read and to write. */
  private static Optional<Path> database(Path descriptor) {
    try {
      boolean both =
          Files.getPosixFilePermissions(descriptor, NOFOLLOW_LINKS)
              .containsAll(List.of(OWNER_READ, OWNER_WRITE));
      return both && Files.isRegularFile(descriptor)
          ? Optional.of(Files.readSymbolicLink(descriptor))
          : Optional.empty();
    } catch (IOException closedMeanwhile) {
      return Optional.empty();
    }
  }
}
