package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static kingmaker.arena.bot.submission.FileNames.quote;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import kingmaker.arena.util.text.Printable;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ProxyInputStream;

/** Unpacks a zip, tar or tar.gz in memory. The format is detected from the content. */
final class ArchiveReader {
  private static final byte[] ZIP_LISTING = {'P', 'K', 1, 2};

  /** Ignored files count here, because a tar must be decompressed to skip them. */
  private static final long MAX_TAR_BYTES = 512L << 20;

  private static final int MAX_TAR_HEADER_BYTES = 64 << 10;

  private ArchiveReader() {}

  static SubmissionFiles unpack(String name, byte[] archive) throws SubmissionRefusedException {
    try {
      if (new String(archive, 0, Math.min(2, archive.length), ISO_8859_1).equals("PK")) {
        return zip(archive);
      }
      boolean gzip = GzipCompressorInputStream.matches(archive, archive.length);
      if (!gzip && !TarArchiveInputStream.matches(archive, archive.length)) {
        throw new SubmissionRefusedException(
            quote(name) + " is no zip or tar.gz, whatever its name says: pack it again as a zip");
      }
      return tar(archive, gzip);
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // The library answers a malformed archive with any of these.
      throw new SubmissionRefusedException(
          quote(name) + " is damaged or cut short: pack it again", e);
    }
  }

  private static SubmissionFiles zip(byte[] archive)
      throws IOException, SubmissionRefusedException {
    refuseLongListing(archive);
    try (ZipFile zip =
        ZipFile.builder()
            .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
            .setCharset(ZipNames.DEFAULT)
            .get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      ZipNames names = new ZipNames(entries);
      Charset likeliest = names.candidates().get(0);
      SubmissionFiles files = zip(zip, entries, likeliest);
      Charset best = names.bestFor(files.files());
      return best.equals(likeliest) ? files : zip(zip, entries, best);
    }
  }

  private static SubmissionFiles zip(ZipFile zip, List<ZipArchiveEntry> entries, Charset codePage)
      throws IOException, SubmissionRefusedException {
    SubmissionFiles bundle =
        SubmissionFiles.ofArchive(
            entries.stream().map(entry -> ZipNames.of(entry, codePage)).toList());
    for (ZipArchiveEntry entry : entries) {
      String name = ZipNames.of(entry, codePage);
      Optional<String> path = bundle.admit(name);
      int type = entry.getUnixMode() & UnixStat.FILE_TYPE_FLAG;
      if (path.isEmpty() || type == UnixStat.DIR_FLAG || name.matches("(?s).*[/\\\\]")) {
        continue;
      }
      if (entry.isUnixSymlink()) {
        throw SubmissionFiles.notPlain(name);
      }
      if (entry.getGeneralPurposeBit().usesEncryption()) {
        throw new SubmissionRefusedException("the zip has a password: pack it again without one");
      }
      // 0 is stored, 8 deflate, 9 Windows's deflate64 and 12 bzip2.
      if (!Arrays.asList(0, 8, 9, 12).contains(entry.getMethod())) {
        throw new SubmissionRefusedException(
            "the zip has an unusual compression: pack it with deflate");
      }
      try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
        bundle.add(path.get(), entry.getSize(), in);
        if (in.getChecksum().getValue() != entry.getCrc()) {
          throw new IOException("wrong checksum");
        }
      }
    }
    return bundle;
  }

  /** The library loads a zip's whole listing at once, so its length is bounded first. */
  private static void refuseLongListing(byte[] archive) throws SubmissionRefusedException {
    int length = ZIP_LISTING.length;
    int found = 0;
    for (int at = 0; at + length <= archive.length; at++) {
      if (archive[at] == 'P'
          && Arrays.equals(archive, at, at + length, ZIP_LISTING, 0, length)
          && ++found > SubmissionFiles.MAX_ENTRIES) {
        throw SubmissionFiles.tooManyEntries();
      }
    }
  }

  /**
   * Reads the archive twice, because a virtual environment is known by a name that may come last.
   */
  private static SubmissionFiles tar(byte[] archive, boolean gzip)
      throws IOException, SubmissionRefusedException {
    List<String> names = new ArrayList<>();
    forEachInTar(
        archive,
        gzip,
        (entry, content) -> {
          if (names.size() == SubmissionFiles.MAX_ENTRIES) {
            throw SubmissionFiles.tooManyEntries();
          }
          names.add(Printable.excerpt(entry.getName(), SubmissionFiles.MAX_WRITTEN_CHARACTERS));
        });
    SubmissionFiles bundle = SubmissionFiles.ofArchive(names);
    forEachInTar(
        archive,
        gzip,
        (entry, content) -> {
          Optional<String> path = bundle.admit(entry.getName());
          boolean plain =
              entry.getLinkFlag() == TarConstants.LF_NORMAL
                  || entry.getLinkFlag() == TarConstants.LF_OLDNORM;
          if (path.isPresent() && !plain && !entry.isDirectory()) {
            throw SubmissionFiles.notPlain(entry.getName());
          }
          if (path.isPresent() && !entry.isDirectory()) {
            bundle.add(path.get(), entry.getSize(), content);
          }
        });
    return bundle;
  }

  private interface TarVisitor {
    void visit(TarArchiveEntry entry, InputStream content)
        throws IOException, SubmissionRefusedException;
  }

  private static void forEachInTar(byte[] archive, boolean gzip, TarVisitor visitor)
      throws IOException, SubmissionRefusedException {
    InputStream packed = new ByteArrayInputStream(archive);
    InputStream stream = gzip ? new GZIPInputStream(packed) : packed;
    Metered metered = new Metered(stream);
    try (TarArchiveInputStream tar = new TarArchiveInputStream(metered, "UTF-8")) {
      for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
        if (entry.getSize() > MAX_TAR_BYTES - metered.count) {
          throw SubmissionFiles.tooBig();
        }
        metered.allow(entry.getSize());
        if (entry.isSparse()) {
          throw SubmissionFiles.notPlain(entry.getName());
        }
        visitor.visit(entry, tar);
      }
      // gzip's checksum comes after the tar's padding.
      metered.allow(0);
      metered.readAllBytes();
    }
  }

  /** Limits the bytes read for one entry and the next header, which the library keeps in memory. */
  private static final class Metered extends ProxyInputStream {
    private long count;
    private long limit = MAX_TAR_HEADER_BYTES;

    Metered(InputStream in) {
      super(in);
    }

    void allow(long entryBytes) {
      limit = count + entryBytes + MAX_TAR_HEADER_BYTES;
    }

    @Override
    protected void afterRead(int bytes) throws IOException {
      count += Math.max(0, bytes);
      if (count > limit) {
        throw new IOException("a header is too long");
      }
    }

    @Override
    public long skip(long bytes) throws IOException {
      long skipped = super.skip(bytes);
      count += skipped;
      return skipped;
    }
  }
}
