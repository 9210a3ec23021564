package kingmaker.arena.util.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarkdownTest {
  @Test
  void rendersEmphasisLinksAndTables() {
    assertThat(Markdown.html("**Due** [here](/c/cup)\n\n|a|b|\n|-|-|\n|1|2|"))
        .contains("<strong>Due</strong>", "href=\"/c/cup\"", "<td>2</td>");
  }

  @Test
  void rawHtmlStaysTextAndLinksRunNothing() {
    assertThat(
            Markdown.html(
                "<script>x</script>\n\na <b>b</b> [c](JavaScript:x) [d](data:text/html,x)"))
        .contains("&lt;script&gt;", "&lt;b&gt;")
        .doesNotContain("<script", "<b>", "JavaScript:", "data:");
  }

  @Test
  void anImageBecomesALink() {
    assertThat(Markdown.html("![the board](https://example.org/b.png) ![](b.png)"))
        .contains("href=\"https://example.org/b.png\">the board</a>", ">b.png</a>")
        .doesNotContain("<img");
  }

  @Test
  void onlyTypedTextKeepsItsLines() {
    assertThat(Markdown.html("a\r\nb")).isEqualTo("<p>a\nb</p>\n");
    assertThat(Markdown.htmlKeepingLines("a\r\nb")).isEqualTo("<p>a<br>\nb</p>\n");
  }

  @Test
  void deepNestingDoesNotOverflowTheStack() {
    assertThat(Markdown.html(">".repeat(10_000) + "quoted")).contains("quoted");
    assertThat(Markdown.html("*".repeat(10_000) + "bold" + "*".repeat(10_000))).contains("bold");
  }
}
