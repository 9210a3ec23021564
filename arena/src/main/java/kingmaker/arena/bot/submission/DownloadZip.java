package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TemporaryFolder;
import kingmaker.arena.util.text.Printable;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A course system's zip. Only the uploads that count are taken out, into a temporary folder, under
 * names of our own. A folder is copied as a zip, so that {@link ArchiveReader} checks what is in
 * it, and one student's bad file refuses only that student's entry.
 */
final class DownloadZip implements AutoCloseable {
  static final int MAX_ENTRIES = 250_000;
  private static final long MAX_BYTES = 8L << 30;
  private static final int MAX_DEPTH = 6;

  private final Path file;
  private final ZipFile zip;
  private final Charset codePage;
  private final Node root;
  private final Path scratch;
  private int taken;

  private DownloadZip(Path file, ZipFile zip) throws IOException {
    this.file = file;
    this.zip = zip;
    root = new Node(FileNames.stem(String.valueOf(file.getFileName())), 0);
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    codePage = new ZipNames(entries).candidates().get(0);
    long bytes = 0;
    for (ZipArchiveEntry entry : entries) {
      if (entry.getGeneralPurposeBit().usesEncryption()) {
        throw new BadInputException(file + " has a password: unpack it, and name the folder");
      }
      bytes += add(entry) ? Math.min(entry.getSize(), SubmissionFiles.MAX_BYTES) : 0;
      if (bytes > MAX_BYTES) {
        throw overLimit(file, "8 GiB unpacked");
      }
    }
    try {
      scratch = Files.createTempDirectory("kingmaker-download");
    } catch (IOException e) {
      throw new FailedException("cannot unpack " + file + ", as " + TemporaryFolder.describe(e), e);
    }
  }

  static DownloadZip open(Path file) {
    ZipFile zip = null;
    try {
      refuseLongListing(file);
      zip = ZipFile.builder().setPath(file).setCharset(ZipNames.DEFAULT).get();
      return new DownloadZip(file, zip);
    } catch (IOException e) {
      ZipFile.closeQuietly(zip);
      throw new BadInputException(
          "%s is no zip, or is damaged or cut short: download it again, or put the uploads into a folder and name that"
              .formatted(file),
          e);
    } catch (BadInputException | FailedException e) {
      ZipFile.closeQuietly(zip);
      throw e;
    }
  }

  DownloadItem root() {
    return root;
  }

  @Override
  public void close() {
    ZipFile.closeQuietly(zip);
    FileUtils.deleteQuietly(scratch.toFile());
  }

  /** The library makes an object of every entry at once. The JDK can count them first. */
  private static void refuseLongListing(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw overLimit(file, "8 GiB");
    }
    try (var listing = new java.util.zip.ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
      if (listing.size() > MAX_ENTRIES) {
        throw overLimit(file, "250,000 files and folders");
      }
    } catch (ZipException unusual) {
      // The JDK also refuses zips that the library reads, such as those with deflate64.
    }
  }

  private static BadInputException overLimit(Path file, String limit) {
    return new BadInputException(
        "%s is over the limit of %s: unpack it, and name the folder".formatted(file, limit));
  }

  /** Returns whether the entry is a file that can be part of a bot. */
  private boolean add(ZipArchiveEntry entry) {
    List<String> names = names(entry);
    Node node = root;
    boolean folder = ZipNames.of(entry, codePage).matches("(?s).*[/\\\\]");
    for (int i = 0; i < Math.min(names.size(), MAX_DEPTH); i++) {
      int depth = i + 1;
      String name = Printable.excerpt(names.get(i), 1000);
      node = node.children.computeIfAbsent(FileNames.composed(name), key -> new Node(key, depth));
      node.folder |= folder || depth < names.size();
      if (FileNames.isClutter(name) && !name.equals("..")) {
        return false;
      }
    }
    if (!folder) {
      node.entries.add(entry);
    }
    return !folder;
  }

  private List<String> names(ZipArchiveEntry entry) {
    return Stream.of(ZipNames.of(entry, codePage).split("[/\\\\]"))
        .filter(name -> !name.isEmpty() && !name.equals("."))
        .toList();
  }

  private final class Node implements DownloadItem {
    private final String name;
    private final int depth;
    private final SortedMap<String, Node> children = new TreeMap<>();
    private final List<ZipArchiveEntry> entries = new ArrayList<>();
    private boolean folder;

    Node(String name, int depth) {
      this.name = name;
      this.depth = depth;
      folder = depth == 0;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public boolean isFolder() {
      return folder;
    }

    @Override
    public List<DownloadItem> children() {
      return List.copyOf(children.values());
    }

    @Override
    public Path path() throws SubmissionRefusedException {
      // A virtual environment or Cargo's output would take the copy over the limits.
      Set<String> paths = allEntries().map(this::inside).collect(Collectors.toSet());
      List<ZipArchiveEntry> all =
          allEntries()
              .filter(entry -> !SubmissionFiles.isGenerated(inside(entry), paths::contains))
              .toList();
      if (all.stream().mapToDouble(ZipArchiveEntry::getCompressedSize).sum()
          > SubmissionFiles.MAX_BYTES) {
        throw SubmissionFiles.tooBig();
      }
      if (!folder && all.stream().map(ZipArchiveEntry::getCrc).distinct().count() > 1) {
        throw new SubmissionRefusedException(
            "the download holds two different files named " + FileNames.quote(name));
      }
      Path target = scratch.resolve(Integer.toString(++taken));
      try {
        if (folder) {
          repack(all, target);
        } else {
          extract(all.get(0), target);
        }
        return target;
      } catch (IOException e) {
        Optional<String> full = TemporaryFolder.problem();
        if (full.isPresent()) {
          throw new FailedException("cannot unpack " + file + ", as " + full.get(), e);
        }
        throw new BadInputException(
            "cannot take %s out of %s: %s"
                .formatted(FileNames.quote(name), file, IoProblems.describe(e)),
            e);
      }
    }

    private Stream<ZipArchiveEntry> allEntries() {
      return Stream.concat(entries.stream(), children.values().stream().flatMap(Node::allEntries));
    }

    private String inside(ZipArchiveEntry entry) {
      List<String> names = names(entry);
      return String.join("/", names.subList(depth, names.size()));
    }

    private void extract(ZipArchiveEntry entry, Path target)
        throws IOException, SubmissionRefusedException {
      if (entry.isUnixSymlink()) {
        throw SubmissionFiles.notPlain(name);
      }
      if (entry.getSize() > SubmissionFiles.MAX_BYTES) {
        throw SubmissionFiles.tooBig();
      }
      try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
          OutputStream out = Files.newOutputStream(target)) {
        IOUtils.copyLarge(in, out, 0, entry.getSize());
        if (in.getChecksum().getValue() != entry.getCrc()) {
          throw new IOException("the zip is damaged, so download it again");
        }
      }
    }

    private void repack(List<ZipArchiveEntry> all, Path target) throws IOException {
      try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(target)) {
        // The names keep their bytes, so that each student's code page is chosen by itself.
        out.setEncoding(StandardCharsets.ISO_8859_1.name());
        for (ZipArchiveEntry entry : all) {
          boolean unicode = ZipNames.of(entry, codePage).equals(ZipNames.of(entry, UTF_8));
          byte[] inside = inside(entry).getBytes(unicode ? UTF_8 : codePage);
          ZipArchiveEntry copy =
              new ZipArchiveEntry(new String(inside, StandardCharsets.ISO_8859_1));
          copy.setMethod(entry.getMethod());
          copy.setCrc(entry.getCrc());
          copy.setSize(entry.getSize());
          copy.setCompressedSize(entry.getCompressedSize());
          copy.setUnixMode(entry.getUnixMode());
          try (InputStream raw = zip.getRawInputStream(entry)) {
            out.addRawArchiveEntry(copy, raw);
          }
        }
      }
    }
  }
}
