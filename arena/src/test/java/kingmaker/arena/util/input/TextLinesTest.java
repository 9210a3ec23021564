package kingmaker.arena.util.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextLinesTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAnyEncodingWithAMarkAndAnyLineEnding(String charset) {
    TextLines lines = of("\uFEFFa\r\n\r\nб\r上\nd".getBytes(Charset.forName(charset)));
    assertThat(Stream.generate(lines::next).takeWhile(Objects::nonNull))
        .containsExactly("a", "", "б", "上", "d");
  }

  @Test
  void aBadLineIsNamedAndTheNextStillReads() {
    TextLines lines = of(("é\n" + "x".repeat(3000) + "\nok").getBytes(ISO_8859_1));
    assertThatThrownBy(lines::next).hasMessageContainingAll("f, line 1", "save the file as UTF-8");
    assertThatThrownBy(lines::next).hasMessageContainingAll("f, line 2", "1 KiB");
    assertThat(lines.next()).isEqualTo("ok");
  }

  @Test
  void validUtf8IsNeverTakenForInvalidBytes() {
    String line = "\uFFFD" + Character.toString(0x10FFFD) + "é";
    assertThat(of(line.getBytes(UTF_8)).next()).isEqualTo(line);
  }

  @Test
  void aShortLineIsReturnedWithoutWaitingForMoreInput() throws IOException {
    try (PipedOutputStream keyboard = new PipedOutputStream()) {
      TextLines lines = new TextLines(Path.of("f"), new PipedInputStream(keyboard), 1024);
      keyboard.write('\n');
      assertThat(lines.next()).isEmpty();
      keyboard.write("é\n".getBytes(UTF_8));
      assertThat(lines.next()).isEqualTo("é");
    }
  }

  private static TextLines of(byte[] bytes) {
    return new TextLines(Path.of("f"), new ByteArrayInputStream(bytes), 1024);
  }
}
