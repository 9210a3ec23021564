package kingmaker.arena.bot.build;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.game.Game;
import org.apache.commons.codec.digest.DigestUtils;

/** Identifies the content of an added game. Databases hold the results, so they must not change. */
public final class GameDigest {
  /** What changes in a jar while its rules stay the same. */
  private static final String NOT_RULES = "META-INF/.*|.*/|.*\\.md";

  private static final ClassValue<String> OF_JAR =
      new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> game) {
          return ofJarWith(game);
        }
      };

  private GameDigest() {}

  /** Returns the digest, which is empty for a bundled game. */
  public static String of(Game game) {
    if (game instanceof ProgramGame program) {
      return program.digest();
    }
    boolean bundled = game.getClass().getClassLoader() == Game.class.getClassLoader();
    return bundled ? "" : OF_JAR.get(game.getClass());
  }

  /** Digests a game's declared settings, and its files by path. */
  public static String of(List<String> settings, SortedMap<String, byte[]> files) {
    List<String> parts = new ArrayList<>(settings);
    files.forEach((path, bytes) -> parts.addAll(List.of(path, DigestUtils.sha256Hex(bytes))));
    return Digests.of(parts);
  }

  private static String ofJarWith(Class<?> game) {
    try {
      Path jar = Path.of(game.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Files.isRegularFile(jar) ? of(List.of(), entries(jar)) : "";
    } catch (IOException | URISyntaxException e) {
      throw new FailedException("cannot read the jar of " + game.getName() + ": " + e, e);
    }
  }

  private static SortedMap<String, byte[]> entries(Path jar) throws IOException {
    SortedMap<String, byte[]> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.getName().matches(NOT_RULES)) {
          try (InputStream in = zip.getInputStream(entry)) {
            entries.put(entry.getName(), DigestUtils.sha256(in));
          }
        }
      }
    }
    return entries;
  }
}
