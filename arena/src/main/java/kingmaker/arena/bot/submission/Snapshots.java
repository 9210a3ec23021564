package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A folder of hand-ins made ready to play, each under a hash of its content. A snapshot appears by
 * one rename, so threads and processes may share the folder, and may be killed at any time.
 */
public final class Snapshots {
  private static final String DRAFT = "draft-";
  private static final Duration ABANDONED = Duration.ofHours(1);
  private static final int KEY_BYTES = 16;

  private final Path root;
  private final PythonModel model;
  private final AtomicReference<@Nullable BundledCode> bundled;

  public Snapshots(Path root) {
    this(root.toAbsolutePath().normalize(), Map.of(), new AtomicReference<>());
  }

  private Snapshots(
      Path root, Map<String, byte[]> model, AtomicReference<@Nullable BundledCode> bundled) {
    this.root = root;
    this.model = new PythonModel(model);
    this.bundled = bundled;
  }

  /**
   * Returns the same folder, where Python bots get any of these files of a forward model that they
   * lack.
   */
  public Snapshots withPythonModel(Map<String, byte[]> files) {
    return new Snapshots(root, files, bundled);
  }

  /**
   * Takes in a folder, an archive or a source file. None of its code is run.
   *
   * @param name the file's name as its author gave it, whose ending says what it is
   * @throws FailedException if the snapshot cannot be written, which is not the author's fault
   */
  public Snapshot take(Path upload, String name) throws SubmissionRefusedException {
    return take(Map.of(name, upload));
  }

  /** Takes in several files, by name, as one bot. */
  Snapshot take(Map<String, Path> uploads) throws SubmissionRefusedException {
    SortedMap<String, byte[]> files = SubmissionLayout.tidy(UploadReader.read(uploads));
    Path draft = root.resolve(DRAFT + UUID.randomUUID());
    try {
      Files.createDirectories(draft);
      BundledCode code = bundled(draft);
      SubmissionRecipe recipe = SubmissionRecipe.of(files, draft);
      if (recipe.builds()) {
        SubmissionLayout.dropBuildOutput(files, recipe.main());
      }
      files.put(SubmissionLayout.BOT_TOML, recipe.toml().getBytes(UTF_8));
      String key = key(code.fingerprinted(files, recipe.main()));
      code.complete(files, recipe.main());
      String completion = model.complete(files, recipe.main());
      files.put(SubmissionLayout.BOT_TOML, recipe.fullToml().getBytes(UTF_8));
      Path dir =
          root.resolve(
              key + completion + recipe.system().map(system -> "-" + system.id()).orElse(""));
      publish(files, draft.resolve(key), dir);
      return new Snapshot(
          key, dir, source(dir), recipe.summary(), code.original(model.without(files), recipe));
    } catch (IOException e) {
      throw new FailedException(
          "cannot keep a snapshot in %s: %s".formatted(root, IoProblems.describe(e)), e);
    } catch (InvalidPathException e) {
      throw new SubmissionRefusedException(
          "this system has no file name like " + FileNames.quote(e.getInput()) + ": rename it", e);
    } finally {
      FileUtils.deleteQuietly(draft.toFile());
    }
  }

  static String digest(List<byte[]> parts) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (byte[] part : parts) {
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
      digest.update(part);
    }
    return HexFormat.of().formatHex(digest.digest(), 0, KEY_BYTES);
  }

  private static String key(SortedMap<String, byte[]> files) {
    List<byte[]> parts = new ArrayList<>();
    files.forEach((path, bytes) -> parts.addAll(List.of(path.getBytes(UTF_8), bytes)));
    return digest(parts);
  }

  private BundledCode bundled(Path scratch) throws IOException, SubmissionRefusedException {
    synchronized (bundled) {
      BundledCode code = bundled.get();
      if (code == null) {
        clearAbandonedDrafts();
        Files.writeString(root.resolve(".gitignore"), "*\n");
        code = new BundledCode(scratch);
        bundled.set(code);
      }
      return code;
    }
  }

  private void clearAbandonedDrafts() throws IOException {
    long before = System.currentTimeMillis() - ABANDONED.toMillis();
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(root, DRAFT + "*")) {
      for (Path draft : drafts) {
        if (draft.toFile().lastModified() < before) {
          FileUtils.deleteQuietly(draft.toFile());
        }
      }
    }
  }

  private static void publish(Map<String, byte[]> files, Path draft, Path dir)
      throws IOException, SubmissionRefusedException {
    if (!Files.isDirectory(dir)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path written = write(draft, file.getKey(), file.getValue());
        if (SubmissionLayout.isExecutable(file.getValue())) {
          written.toFile().setExecutable(true, false);
        }
      }
      try {
        Files.move(draft, dir, ATOMIC_MOVE);
      } catch (IOException e) {
        if (!Files.isDirectory(dir)) {
          throw e;
        }
      }
    }
    Path toml = dir.resolve(SubmissionLayout.BOT_TOML);
    Path checked =
        Files.write(draft.resolveSibling("checked"), files.get(SubmissionLayout.BOT_TOML));
    if (!Files.isRegularFile(toml, NOFOLLOW_LINKS) || Files.mismatch(toml, checked) >= 0) {
      throw new SubmissionRefusedException("its build changed bot.toml, which must stay as it is");
    }
  }

  /** Names can clash with one that the arena adds, or on a disk that ignores letter case. */
  private static Path write(Path top, String path, byte[] bytes)
      throws IOException, SubmissionRefusedException {
    try {
      // One at a time, a file in a folder's place is reported as such.
      for (int slash = 0; slash >= 0; slash = path.indexOf('/', slash + 1)) {
        Files.createDirectories(top.resolve(path.substring(0, slash)));
      }
      return Files.write(top.resolve(path), bytes, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new SubmissionRefusedException(
          FileNames.quote(path) + " clashes with the name of another file: rename it", e);
    }
  }

  private static BotSource source(Path dir) throws SubmissionRefusedException {
    try {
      return BotSource.folder(dir);
    } catch (BadInputException e) {
      // The author never saw the snapshot's folder, or the lines of its bot.toml.
      throw new SubmissionRefusedException(e.messageWithoutLine().replace(dir + "/", ""), e);
    }
  }
}
