package kingmaker.arena.tournament.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetFileTest {
  private static final String POLISH = "name;id\r\nŁukasz Wałęsa;1\r\n";

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 3000})
  void utf8IsReadAsUtf8WithNoWarning(int repeats) {
    for (String name :
        List.of(
            "ann",
            "Zoë",
            "José",
            "Müller",
            "Søren",
            "à",
            "a\u00a0b",
            "O’Neil",
            "½",
            "Groß",
            "Ñ",
            "Łoś",
            "Şule",
            "李",
            "김",
            "Иван",
            "Δ",
            "שרה",
            "ไทย",
            "😀",
            "\uFFFD",
            "x~{ab~}",
            "Zoe\u0308")) {
      for (String start : List.of("", "~{" + "ascii,1\n".repeat(1000))) {
        String text = start + (name + ",1\n").repeat(repeats);
        SheetFile file = read(text, "UTF-8", "");
        assertThat(file.text().equals(text)).as("%s read as %s", name, file.charset()).isTrue();
        assertThat(file.warnings()).isEmpty();
      }
    }
  }

  @Test
  void utf8WithAControlCharacterIsReadRightOrElseReportedAndCanBeNamed() {
    for (char control = 1; control < 0xA0; control++) {
      String text = "name\n" + control + "[32mZoë\n";
      SheetFile guessed = read(text, "UTF-8", "");
      assertThat(guessed.warnings()).hasSize(guessed.text().equals(text) ? 0 : 1);
      assertThat(read(text, "UTF-8", "utf-8").text()).isEqualTo(text);
    }
  }

  @Test
  void aGuessIsReportedWithWhatItGivesAndTheRemedy() {
    SheetFile file = read(POLISH, "windows-1250", "");
    assertThat(file.warnings())
        .singleElement()
        .asString()
        .contains("read as windows-1252", "\"£ukasz Wa³êsa\"", "--encoding");
  }

  @ParameterizedTest
  @CsvSource({"windows-1250,false", "UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
  void aNamedEncodingAppliesUnlessTheFileIsUnicode(String saved, boolean mark) {
    SheetFile file = read((mark ? "\uFEFF" : "") + POLISH, saved, "Windows 1250");
    assertThat(file)
        .isEqualTo(new SheetFile(Path.of("f"), POLISH, Charset.forName(saved), mark, List.of()));
    assertThat(Roster.of(file, "").sheet().separator()).isEqualTo(';');
  }

  @Test
  void aWrongOrUnknownEncodingIsRefused() {
    assertThatThrownBy(() -> read(POLISH, "windows-1250", "utf8"))
        .hasMessageContainingAll("f, line 2", "not UTF-8", "--encoding");
    assertThatThrownBy(() -> read(POLISH, "windows-1250", "polish"))
        .hasMessageContainingAll("\"polish\"", "windows-1250");
  }

  private static SheetFile read(String text, String saved, String named) {
    return SheetFile.read(
        Path.of("f"),
        new ByteArrayInputStream(text.getBytes(Charset.forName(saved))),
        1 << 20,
        SheetFile.Encoding.of(named, "--encoding"));
  }
}
