package kingmaker.arena.server.web;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

/** Fills the templates in {@code src/main/jte/web}, which escape whatever they are given. */
final class Templates {
  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Templates() {}

  static String render(String template, Map<String, Object> parameters) {
    StringOutput page = new StringOutput();
    ENGINE.render("web/" + template + ".jte", parameters, page);
    return page.toString();
  }
}
