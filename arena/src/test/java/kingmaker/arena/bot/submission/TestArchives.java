package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Hand-ins for tests. Files are given as a path, its text, the next path, and so on. */
public final class TestArchives {
  private TestArchives() {}

  public static Path folder(Path dir, String... files) throws IOException {
    Files.createDirectories(dir);
    for (int i = 0; i < files.length; i += 2) {
      Files.createDirectories(dir.resolve(files[i]).getParent());
      Files.writeString(dir.resolve(files[i]), files[i + 1]);
    }
    return dir;
  }

  public static byte[] zip(String... files) throws IOException {
    return zip("UTF-8", entry -> {}, files);
  }

  /** As on macOS and Windows, the zip does not say how its names are encoded. */
  static byte[] zip(String encoding, Consumer<ZipArchiveEntry> change, String... files)
      throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(encoding);
      zip.setUseLanguageEncodingFlag(false);
      for (int i = 0; i < files.length; i += 2) {
        var entry = new ZipArchiveEntry(files[i]);
        change.accept(entry);
        zip.putArchiveEntry(entry);
        zip.write(files[i + 1].getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  static byte[] tarGz(char kind, String... files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes), "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (int i = 0; i < files.length; i += 2) {
        var entry = new TarArchiveEntry(files[i], (byte) kind, true);
        byte[] content = files[i + 1].getBytes(UTF_8);
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }
}
