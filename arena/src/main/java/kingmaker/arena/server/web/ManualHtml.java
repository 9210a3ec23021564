package kingmaker.arena.server.web;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.manual.Diagram;
import kingmaker.arena.bot.manual.Manual;
import kingmaker.arena.report.site.ViewerData;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Markdown;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Rules;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** Renders a page of the manual for the site: with the site's links, and data for its diagrams. */
final class ManualHtml extends AbstractVisitor {
  /** A diagram as {@code diagrams.js} reads it. */
  private record Drawing(
      List<ViewerData.Tile> tiles,
      List<BrowserGameJson.Piece> pieces,
      List<Integer> marked,
      boolean arrow) {}

  private final String folder;
  private final Optional<Rules> rules;
  private final Map<String, String> ownPages;
  private final Map<Node, Drawing> drawings = new HashMap<>();

  private ManualHtml(String folder, Optional<Rules> rules, Map<String, String> ownPages) {
    this.folder = folder;
    this.rules = rules;
    this.ownPages = ownPages;
  }

  /**
   * Returns the HTML. A link to a file that the site does not serve becomes plain text.
   *
   * @param folder where the page's relative links start, such as {@code authors/}
   * @param rules those of its diagrams
   * @param ownPages the site's own addresses for some pages of the manual
   */
  static String render(
      String markdown, String folder, Optional<Rules> rules, Map<String, String> ownPages) {
    ManualHtml page = new ManualHtml(folder, rules, ownPages);
    return Markdown.html(markdown, page, page::addDrawing);
  }

  @Override
  public void visit(FencedCodeBlock block) {
    Optional<Diagram> diagram = rules.flatMap(known -> Diagram.of(block.getInfo(), known));
    if (diagram.isPresent()) {
      Board board = diagram.get().state().board();
      block.setLiteral(diagram.get().text());
      if (board.tiles().isEmpty()) {
        return;
      }
      drawings.put(
          block,
          new Drawing(
              ViewerData.tiles(board),
              board.pieces().stream().map(BrowserGameJson::piece).toList(),
              diagram.get().tiles(),
              diagram.get().arrow()));
    }
  }

  @Override
  public void visit(Link link) {
    Optional<String> address = address(link.getDestination());
    if (address.isPresent()) {
      link.setDestination(address.get());
      return;
    }
    while (link.getFirstChild() != null) {
      link.insertBefore(link.getFirstChild());
    }
    link.unlink();
  }

  private Optional<String> address(String destination) {
    try {
      URI given = new URI(destination);
      if (given.isAbsolute() || destination.startsWith("#")) {
        return Optional.of(destination);
      }
      String path = URI.create(folder).resolve(given).getPath();
      String fragment = given.getFragment() == null ? "" : "#" + given.getRawFragment();
      return Manual.page(path)
          .map(
              found ->
                  ownPages.getOrDefault(path, "/manual/" + path.replaceFirst("\\.md$", ""))
                      + fragment);
    } catch (URISyntaxException malformed) {
      return Optional.empty();
    }
  }

  private void addDrawing(Node node, String tag, Map<String, String> attributes) {
    Drawing drawing = drawings.get(node);
    if (drawing != null && !drawing.tiles().isEmpty() && tag.equals("pre")) {
      attributes.put("data-diagram", Json.write(drawing));
    }
  }
}
