package kingmaker.arena.server.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.arena.bot.build.BotFolder;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/** What is sent to a server: a folder as a zip, or any other file as it is. */
@SuppressWarnings("ArrayRecordComponent") // It is handed to the request, and never compared.
public record UploadFile(String filename, byte[] bytes) {
  /** The most that any server unpacks. A server may have a lower limit. */
  private static final int MOST_BYTES = 64 << 20;

  /** Reads the bot. {@code secret} is never sent, even if it lies in the folder. */
  public static UploadFile of(Path bot, Optional<Path> secret) {
    try {
      Path real = bot.toRealPath();
      String name = String.valueOf(bot.toAbsolutePath().normalize().getFileName());
      Map<String, Path> files = Files.isDirectory(real) ? BotFolder.files(bot) : Map.of(name, real);
      Map<String, Path> sent = new TreeMap<>();
      long size = 0;
      for (Map.Entry<String, Path> file : files.entrySet()) {
        if (OperatingSystem.current().isFile(file.getValue()) && !isSame(file.getValue(), secret)) {
          sent.put(file.getKey(), file.getValue());
          size += Files.size(file.getValue());
        }
      }
      if (size == 0) {
        throw new BadInputException(
            bot + " holds nothing to submit: name the bot's folder or file");
      }
      if (size > MOST_BYTES) {
        throw new BadInputException(
            bot
                + " is over the limit of 64 MiB. Take out what the bot does not need, or list it"
                + " under `ignore` in its bot.toml");
      }
      return Files.isDirectory(real)
          ? new UploadFile(name + ".zip", zip(sent))
          : new UploadFile(name, Files.readAllBytes(real));
    } catch (IOException e) {
      throw new BadInputException("cannot read " + bot + ": " + IoProblems.describe(e), e);
    }
  }

  private static boolean isSame(Path file, Optional<Path> other) throws IOException {
    return other.isPresent() && Files.exists(other.get()) && Files.isSameFile(file, other.get());
  }

  private static byte[] zip(Map<String, Path> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
      for (Map.Entry<String, Path> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        Files.copy(file.getValue(), zip);
      }
    }
    return bytes.toByteArray();
  }
}
