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

/**
 * The files and folders that no mount may expose to a sandbox. All paths have their links resolved.
 */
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

  /** Returns a private path at or under {@code path}, which is to be shown to every bot. */
  Optional<Path> within(Path path) {
    return Stream.concat(fromAll.stream(), botFolders.stream())
        .filter(secret -> secret.startsWith(path))
        .findFirst();
  }

  /** Returns a private path at or under one bot's own file or folder. */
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

  /** Any file that the arena has open for both reading and writing is treated as a database. */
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
