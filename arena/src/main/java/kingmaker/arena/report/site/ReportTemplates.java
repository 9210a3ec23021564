package kingmaker.arena.report.site;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Fills the templates in {@code src/main/jte/report}, which escape whatever they are given. */
final class ReportTemplates {
  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);
  private static final List<String> ASSETS =
      List.of(
          "icon.svg",
          "site.css",
          "charts.css",
          "board.css",
          "viewer.css",
          "dom.js",
          "artwork.js",
          "board.js",
          "archive.js",
          "commentary.js",
          "viewer.js",
          "games.js");

  private ReportTemplates() {}

  static String render(String template, Map<String, Object> parameters) {
    StringOutput page = new StringOutput();
    ENGINE.render("report/" + template + ".jte", parameters, page);
    return page.toString();
  }

  static void copyAssets(SiteFolder site) {
    for (String name : ASSETS) {
      try (InputStream in = ReportTemplates.class.getResourceAsStream("/report/" + name)) {
        byte[] bytes = Objects.requireNonNull(in, name).readAllBytes();
        site.write("assets/" + name, new String(bytes, StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
