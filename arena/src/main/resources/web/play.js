/** Lets a person move by clicking. It knows no game: the server says which tiles each move names. */
(() => {
  /**
   * @typedef {object} Choice A legal move.
   * @property {string} move
   * @property {number[]} tiles those that it names, which are clicked in this order
   * @property {Look} [leaves] the piece on the last of them afterwards, where that tells moves apart
   *
   * @typedef {object} GameState The current state of the person's game.
   * @property {Tile[]} tiles
   * @property {Piece[]} pieces
   * @property {string[]} notes
   * @property {string} description shown in place of the board, unless it is empty
   * @property {string[]} players
   * @property {number} toMove
   * @property {string[]} moves
   * @property {(number | null)[]} movers the seat that made each move: -1 for chance, null if hidden
   * @property {number[]} last the tiles that the last move names
   * @property {Choice[]} choices empty unless it is the person's turn
   * @property {string} status
   * @property {boolean} out whether the person has lost, while the others may play on
   * @property {boolean} over
   */

  const POLL_MS = 250;
  const RETRY_MS = 3000;
  const root = Dom.find(document, "[data-game-url]", HTMLElement);
  const form = Dom.find(root, "form", HTMLFormElement);
  const list = Dom.find(form, "select", HTMLSelectElement);
  /** @param {string} name */
  const part = (name) => Dom.find(root, `[data-part=${name}]`, HTMLElement);
  /** @type {BoardView | undefined} */
  let board;
  /** @type {GameState} */
  let game;
  /** @type {number[]} */
  let clicked = [];
  let timer = 0;
  let interrupted = false;

  /** @param {number[]} path */
  const beginningWith = (path) =>
    game.choices.filter(({ tiles }) => path.every((tile, index) => tiles[index] === tile));

  /** @param {number} tile */
  function click(tile) {
    const paths = clicked.at(-1) === tile ? [] : [[...clicked, tile], [tile]];
    clicked = paths.find((path) => beginningWith(path).length > 0) ?? [];
    const [first, ...others] = beginningWith(clicked);
    if (clicked.length > 0 && others.length === 0 && first.tiles.length === clicked.length) {
      send(first.move);
    } else {
      offer();
    }
  }

  /** Marks the tiles that can be clicked next, and offers the moves that need no more clicks. */
  function offer() {
    const open = beginningWith(clicked);
    const next = new Set(open.map(({ tiles }) => tiles[clicked.length]));
    for (const [index, tile] of [...root.querySelectorAll("[data-tile]")].entries()) {
      tile.classList.toggle("open", next.has(index));
      tile.classList.toggle("target", next.has(index) && clicked.length > 0);
      tile.classList.toggle("chosen", clicked.includes(index));
    }
    part("choices").replaceChildren(
      ...open.filter(({ tiles }) => tiles.length === clicked.length).map(button),
    );
  }

  /** @param {Choice} choice */
  function button({ move, leaves }) {
    const element = Dom.html("button", { type: "button", "data-move": move });
    if (leaves) {
      const picture = Dom.svg("svg", { viewBox: "-50 -50 100 100" }, Artwork.piece(leaves));
      element.append(picture, leaves.kind, Dom.html("small", {}, move));
    } else {
      element.append(move);
    }
    element.addEventListener("click", () => send(move));
    return element;
  }

  /**
   * @param {string} move
   * @param {number} at
   */
  function moveRow(move, at) {
    const seat = game.movers[at];
    return Dom.html(
      "li",
      {},
      Dom.html("small", {}, String(at + 1)),
      seat === null ? "" : Artwork.badge(seat),
      Dom.html("b", {}, move),
      seat === -1 ? Dom.html("small", {}, "chance") : "",
    );
  }

  /** Says how this turn's moves are made. */
  function hint() {
    const clicks = Math.max(...game.choices.map(({ tiles }) => tiles.length));
    if (clicks === 0 || game.description !== "") return "Choose a move.";
    const choosesPiece = game.choices.some(({ leaves }) => leaves);
    const placing = choosesPiece ? ", and then the piece to put there" : "";
    const then = clicks > 1 ? ", and then where it should go" : placing;
    return `Click an outlined tile${then}. Or choose from the list.`;
  }

  function draw() {
    board ??= new BoardView(part("board"), game.tiles);
    board.show(game.pieces, { marked: game.last, arrow: game.last, slideMs: 220 });
    board.showText(game.description);
    if (game.choices.length > 0) part("hint").textContent = hint();
    part("status").textContent = game.status;
    part("notes").textContent = game.notes.join(" · ");
    part("seats").replaceChildren(
      ...game.players.map((name, seat) =>
        Dom.html(
          "li",
          seat === game.toMove && !game.over ? { class: "to-move" } : {},
          Artwork.badge(seat),
          Dom.html("span", { class: "name" }, name),
        ),
      ),
    );
    part("moves").replaceChildren(...game.moves.map(moveRow));
    list.replaceChildren(...game.choices.map(({ move }) => Dom.html("option", {}, move)));
    Dom.find(form, "fieldset", HTMLFieldSetElement).disabled = game.choices.length === 0;
    form.hidden = game.over || game.out;
    part("moves").scrollTop = part("moves").scrollHeight;
    root.dataset.turn = game.over ? "over" : game.choices.length > 0 ? "person" : "bot";
    clicked = [];
    offer();
  }

  async function refresh() {
    clearTimeout(timer);
    try {
      const fresh = /** @type {GameState} */ (await Remote.json(root.dataset.gameUrl ?? ""));
      if (interrupted) Remote.tell();
      interrupted = false;
      const changed = JSON.stringify(fresh) !== JSON.stringify(game);
      game = fresh;
      if (changed) draw();
      part("again").hidden = !form.hidden;
      if (!game.over)
        timer = setTimeout(refresh, game.choices.length > 0 ? RETRY_MS * 10 : POLL_MS);
    } catch (problem) {
      Remote.tell(problem);
      interrupted = true;
      part("again").hidden = false;
      timer = setTimeout(refresh, RETRY_MS);
    }
  }

  /** @param {string} move */
  async function send(move) {
    clearTimeout(timer);
    game = { ...game, choices: [] };
    draw();
    const token = Dom.find(form, "[name=csrf]", HTMLInputElement).value;
    try {
      await Remote.json(form.action, new URLSearchParams({ csrf: token, move }));
      Remote.tell();
    } catch (problem) {
      Remote.tell(problem);
      // A refusal stays on the page. A lost connection is over once the next request succeeds.
      interrupted = problem instanceof Error && problem.cause === Remote.NO_ANSWER;
    }
    refresh();
  }

  part("board").addEventListener("click", ({ target }) => {
    const name =
      target instanceof Element && target.closest("[data-tile]")?.getAttribute("data-tile");
    if (name) click(game.tiles.findIndex((tile) => tile.name === name));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(list.value);
  });
  part("resign").addEventListener("click", () => confirm("Resign this game?") && send("resign"));
  refresh();
})();
