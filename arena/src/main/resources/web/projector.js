/** Plays the newest finished game, again and again as games come in. */
(async () => {
  const GAME_MS = 25_000;
  const SLOWEST_MOVE_MS = 700;
  const RESULT_MS = 4000;
  const IDLE_MS = 2000;
  const root = Dom.find(document, "[data-latest]", HTMLElement);
  /** @param {string} name */
  const part = (name) => Dom.find(root, `[data-part=${name}]`, HTMLElement);
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  /** @param {ServedGame} served */
  async function play(served) {
    const game = Remote.replay(served);
    const board = new BoardView(part("board"), served.tiles);
    const moveMs = Math.min(SLOWEST_MOVE_MS, GAME_MS / game.frames.length);
    part("players").replaceChildren(
      ...game.players.map(({ name }, seat) =>
        Dom.html("span", {}, Artwork.badge(seat), Dom.html("span", { class: "name" }, name)),
      ),
    );
    for (const [at, { pieces, filled, move, text }] of game.frames.entries()) {
      board.show(pieces, { marked: move ? filled : [], slideMs: moveMs * 0.6 });
      board.showText(text);
      part("caption").textContent = move ? `${at}. ${move.text}` : "Start";
      await pause(moveMs);
    }
    part("caption").replaceChildren(
      Dom.html("bdi", {}, Viewer.verdict(game)),
      " ",
      Dom.html("span", { class: "tag" }, game.reason),
    );
    await pause(RESULT_MS);
  }

  let shown = "";
  for (;;) {
    try {
      const { game } = /** @type {{game?: string}} */ (
        await Remote.json(root.dataset.latest ?? "")
      );
      Remote.tell();
      if (game && game !== shown) {
        await play(/** @type {ServedGame} */ (await Remote.json(game)));
        shown = game;
        continue;
      }
    } catch (problem) {
      Remote.tell(problem);
    }
    await pause(IDLE_MS);
  }
})();
