/** Draws the diagrams in a page of rules with the viewer's board, in place of their text. */
for (const text of document.querySelectorAll("[data-diagram]")) {
  /** @type {{tiles: Tile[], pieces: Piece[], marked: number[], arrow: boolean}} */
  const { tiles, pieces, marked, arrow } = JSON.parse(text.getAttribute("data-diagram") ?? "");
  const figure = Dom.html("figure", { class: tiles.length > 64 ? "diagram large" : "diagram" });
  new BoardView(figure, tiles).show(pieces, { marked, arrow: arrow ? marked : [] });
  figure.querySelector("svg")?.setAttribute("aria-label", text.textContent ?? "");
  text.replaceWith(figure);
}
