package kingmaker.arena.util.text;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.node.Visitor;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.AttributeProvider;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Turns CommonMark with tables into HTML that is safe to put in a page. Raw HTML is shown as text,
 * a link cannot run a script, and an image becomes a link, since pages load nothing from elsewhere.
 */
public final class Markdown {
  /** Rendering is recursive, so deeper nesting is left as text. */
  private static final int MAX_DEPTH = 50;

  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(EXTENSIONS)
          .maxOpenBlockParsers(MAX_DEPTH)
          .maxInlineNesting(MAX_DEPTH)
          .build();

  private Markdown() {}

  /** For a document, in which a paragraph may be wrapped over several lines. */
  public static String html(String markdown) {
    return render(markdown, "\n");
  }

  /**
   * For a document that is a whole page. Its headings get the ids that GitHub gives them.
   *
   * @param editor may change the parsed document
   * @param attributes may add to the elements' attributes
   */
  public static String html(String markdown, Visitor editor, AttributeProvider attributes) {
    Node document = parse(markdown);
    document.accept(editor);
    return renderer()
        .extensions(List.of(HeadingAnchorExtension.create()))
        .attributeProviderFactory(context -> attributes)
        .build()
        .render(document);
  }

  /** For text typed into a form, in which each line break is meant. */
  public static String htmlKeepingLines(String markdown) {
    return render(markdown, "<br>\n");
  }

  private static String render(String markdown, String lineBreak) {
    return renderer().softbreak(lineBreak).build().render(parse(markdown));
  }

  private static Node parse(String markdown) {
    Node document = PARSER.parse(markdown);
    document.accept(new ImagesAsLinks());
    return document;
  }

  private static HtmlRenderer.Builder renderer() {
    return HtmlRenderer.builder()
        .extensions(EXTENSIONS)
        .escapeHtml(true)
        .sanitizeUrls(true)
        .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")));
  }

  private static final class ImagesAsLinks extends AbstractVisitor {
    @Override
    public void visit(Image image) {
      visitChildren(image);
      Link link = new Link(image.getDestination(), image.getTitle());
      if (image.getFirstChild() == null) {
        link.appendChild(new Text(image.getDestination()));
      }
      while (image.getFirstChild() != null) {
        link.appendChild(image.getFirstChild());
      }
      image.insertAfter(link);
      image.unlink();
    }
  }
}
