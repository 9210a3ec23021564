package kingmaker.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentationTest {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^```.*?^```$");
  private static final Pattern CODE_SPAN = Pattern.compile("`[^`\n]*`");
  private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?![a-z]+:)([^)\\s]+)\\)");
  private static final Pattern CLASS_NAME = Pattern.compile("`([A-Z][a-z]\\w*)[`.]");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

  @Test
  void everyRelativeLinkLeadsToAFileAndHeading() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(ROOT.resolve("README.md")));
    for (String folder : List.of("docs", "release", "sdk/starters", "sdk/examples", "bench")) {
      pages.addAll(filesUnder(folder, ".md"));
    }
    assertThat(pages)
        .hasSizeGreaterThan(30)
        .allSatisfy(page -> assertThat(brokenLinks(page)).as("links in %s", page).isEmpty());
  }

  @Test
  void aMissingFileOrHeadingIsABrokenLink(@TempDir Path dir) throws IOException {
    Path page =
        Files.writeString(
            dir.resolve("a.md"),
            """
            # The `bot.toml` file
            [good](a.md#the-bottoml-file) [file](b.md) [heading](#gone) `[code](c.md)`
            [elsewhere](https://example.org/d.md)
            """);
    assertThat(brokenLinks(page)).containsExactly("b.md", "#gone");
  }

  @Test
  void theIndexListsEveryPage() throws IOException {
    Path index = ROOT.resolve("docs/README.md");
    List<Path> listed = links(index).stream().map(link -> target(index, link)).toList();
    assertThat(filesUnder("docs", ".md"))
        .filteredOn(page -> !page.equals(index) && !listed.contains(page))
        .as("pages that need a line in docs/README.md")
        .isEmpty();
  }

  @Test
  void theDesignNamesOnlyClassesThatExist() throws IOException {
    List<String> files = new ArrayList<>();
    for (String folder : List.of("arena/src", "sdk/src")) {
      filesUnder(folder, ".java").forEach(file -> files.add(file.getFileName().toString()));
    }
    String design = prose(ROOT.resolve("docs/developers/design.md"));
    assertThat(CLASS_NAME.matcher(design).results().map(name -> name.group(1) + ".java"))
        .isNotEmpty()
        .filteredOn(file -> !files.contains(file))
        .as("classes that design.md names, but that were renamed or removed")
        .isEmpty();
  }

  @Test
  void everyPackageIsDescribed() throws IOException {
    for (String module : List.of("arena", "sdk", "sample-bots")) {
      assertThat(filesUnder(module + "/src/main/java", ".java"))
          .map(source -> source.resolveSibling("package-info.java"))
          .isNotEmpty()
          .allSatisfy(description -> assertThat(description).isRegularFile());
    }
  }

  private static List<Path> filesUnder(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }

  private static List<String> brokenLinks(Path page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : links(page)) {
      Path target = target(page, link);
      int hash = link.indexOf('#');
      if (!Files.exists(target)
          || (hash >= 0 && !anchors(target).contains(link.substring(hash + 1)))) {
        broken.add(link);
      }
    }
    return broken;
  }

  private static Path target(Path page, String link) {
    return link.startsWith("#") ? page : page.resolveSibling(link.split("#", 2)[0]).normalize();
  }

  private static List<String> links(Path page) throws IOException {
    String text = CODE_SPAN.matcher(prose(page)).replaceAll("");
    return RELATIVE_LINK.matcher(text).results().map(link -> link.group(1)).toList();
  }

  /** The anchors that GitHub gives a page's headings. */
  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(prose(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }

  private static String prose(Path page) throws IOException {
    return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
  }
}
