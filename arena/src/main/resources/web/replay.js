/** Shows the page's game in the report's viewer. `#move=7` in the address names a move. */
(async () => {
  const root = Dom.find(document, "[data-replay]", HTMLElement);
  try {
    const served = /** @type {ServedGame} */ (await Remote.json(root.dataset.replay ?? ""));
    const game = Remote.replay(served);
    const viewer = new Viewer(root, served.tiles, (move) => `#move=${move}`);
    const open = () => viewer.open(game, Number(/move=(\d+)/.exec(location.hash)?.[1] ?? 0));
    addEventListener("hashchange", open);
    root.hidden = false;
    open();
  } catch (problem) {
    Remote.tell(problem);
  }
})();
