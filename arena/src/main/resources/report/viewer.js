/** Steps through one game, in the markup of viewer.jte. Needs commentary.js and board.js. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts after this one use it
class Viewer {
  #root;
  #board;
  #commentary;
  #tileByName;
  #slider;
  #speed;
  #view;
  #addressOf;
  #addressTimer = 0;
  /** @type {Replay | null} */
  #game = null;
  #at = 0;
  #timer = 0;

  /**
   * @param {Element} root
   * @param {Tile[]} tiles
   * @param {(move: number) => string} addressOf gives the address of a move. The page's own address
   *     follows the move that is shown
   */
  constructor(root, tiles, addressOf) {
    this.#root = root;
    this.#addressOf = addressOf;
    this.#board = new BoardView(this.#part("board"), tiles);
    this.#commentary = new Commentary(root);
    this.#tileByName = new Map(tiles.map((tile, index) => [tile.name, index]));
    this.#slider = Dom.find(root, "[data-part=slider]", HTMLInputElement);
    this.#speed = Dom.find(root, "[data-part=speed]", HTMLSelectElement);
    this.#view = Dom.find(root, "[data-part=view]", HTMLSelectElement);
    this.#slider.addEventListener("input", () => this.#turnTo(this.#slider.valueAsNumber));
    /** @type {[string, string, () => void][]} */
    const actions = [
      ["first", "Home", () => this.#turnTo(0)],
      ["back", "ArrowLeft", () => this.#turnTo(this.#at - 1)],
      ["play", " ", () => (this.#timer ? this.#pause() : this.#play())],
      ["forward", "ArrowRight", () => this.#turnTo(this.#at + 1)],
      ["last", "End", () => this.#turnTo(Infinity)],
      ["previous-blunder", "p", () => this.#turnToBlunder(-1)],
      ["next-blunder", "n", () => this.#turnToBlunder(1)],
    ];
    for (const [part, , action] of actions) this.#part(part).addEventListener("click", action);
    document.addEventListener("keydown", (event) => {
      const action = actions.find(([, key]) => key.toLowerCase() === event.key.toLowerCase())?.[2];
      const taken = Viewer.#belongsToControl(event);
      if (action && this.#game && !taken && !(event.altKey || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        action();
      }
    });
  }

  /**
   * Returns whether the focused control has its own use for a key. Left and right always step.
   * @param {KeyboardEvent} event
   */
  static #belongsToControl({ key, target }) {
    if (!(target instanceof Element) || key === "ArrowLeft" || key === "ArrowRight") return false;
    return target.matches(key === " " ? "select, pre, button, summary" : "select, pre");
  }

  /**
   * Returns who won, in a few words.
   * @param {Listing} game
   */
  static verdict({ ranks, reason, players }) {
    if (reason === "void") return "Void, and not rated";
    const winner = ranks.indexOf(1);
    return winner === ranks.lastIndexOf(1) ? `${players[winner].name} wins` : "Draw";
  }

  /**
   * @param {Replay} game
   * @param {number} move how many moves have been made in the position to show
   */
  open(game, move) {
    this.close();
    this.#commentary.open(game);
    this.#slider.max = String(game.plies);
    this.#part("verdict").replaceChildren(
      Dom.html("bdi", {}, Viewer.verdict(game)),
      game.reason === "void" ? "" : Dom.html("span", { class: "tag" }, game.reason),
    );
    this.#part("seats").replaceChildren(...game.players.map((_, seat) => this.#seat(game, seat)));
    this.#part("remarks").replaceChildren(...this.#remarks(game));
    const chosen = this.#view.selectedIndex;
    this.#part("viewpoint").hidden = game.views.length === 0;
    this.#view.replaceChildren(
      Dom.html("option", {}, "Everything"),
      ...game.views.map((_, seat) =>
        Dom.html("option", {}, `What seat ${seat} saw: ${game.players[seat].name}`),
      ),
    );
    this.#view.selectedIndex = Math.max(0, Math.min(chosen, game.views.length));
    this.#view.onchange = () => this.#showView(game, this.#at);
    this.#showView(game, move);
  }

  /**
   * Shows the game from the chosen seat, or whole.
   * @param {Replay} whole
   * @param {number} move
   */
  #showView(whole, move) {
    const game = { ...whole, frames: whole.views[this.#view.selectedIndex - 1] ?? whole.frames };
    this.#game = game;
    this.#part("moves").replaceChildren(...game.frames.map((_, at) => this.#moveRow(game, at)));
    this.#show(move, 0);
  }

  /** Stops playing, and leaves the keyboard alone. */
  close() {
    this.#pause();
    this.#game = null;
  }

  #play() {
    if (this.#at === this.#game?.plies) this.#show(0, 0);
    this.#part("play").setAttribute("aria-pressed", "true");
    const step = () => {
      const interval = Number(this.#speed.value);
      this.#show(this.#at + 1, Math.min(320, interval * 0.8));
      this.#updateAddress();
      if (this.#at === this.#game?.plies) this.#pause();
      else this.#timer = setTimeout(step, interval);
    };
    this.#timer = setTimeout(step, 150);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#part("play").setAttribute("aria-pressed", "false");
  }

  /** @param {number} move */
  #turnTo(move) {
    this.#pause();
    this.#show(move, 220);
    this.#updateAddress();
  }

  /** Browsers refuse more than a few changes of address a second, so this waits for a pause. */
  #updateAddress() {
    const from = location.hash;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      if (location.hash === from) history.replaceState(null, "", this.#addressOf(this.#at));
    }, 300);
  }

  /** @param {1 | -1} direction */
  #turnToBlunder(direction) {
    const blunder = this.#commentary.blunderFrom(this.#at, direction);
    if (blunder) this.#turnTo(blunder);
  }

  /** @param {string} [move] */
  #tilesOf(move) {
    return (move?.match(/[a-z]\d+/gi) ?? []).flatMap((name) => this.#tileByName.get(name) ?? []);
  }

  /**
   * @param {number} wanted
   * @param {number} slideMs
   */
  #show(wanted, slideMs) {
    const game = this.#game;
    if (!game) return;
    const at = Math.max(0, Math.min(game.plies, wanted));
    const { pieces, notes, seat, filled, move, judgement, pending } = game.frames[at];
    this.#at = at;
    const named = pending ? [] : this.#tilesOf(move?.text);
    const marked = move ? [...new Set([...named, ...filled])] : [];
    const advice = judgement?.mark === "blunder" ? this.#tilesOf(judgement.better) : [];
    this.#board.show(pieces, { marked, arrow: named, advice, slideMs });
    this.#board.showText(game.frames[at].text);
    this.#commentary.show(game, at);
    this.#slider.value = String(at);
    this.#part("counter").textContent = `${at} / ${game.plies}`;
    const forfeit = game.forfeits.find(({ ply }) => ply === at - 1);
    const text = forfeit ? `forfeit (${forfeit.cause})` : move?.text;
    this.#part("move").textContent = move
      ? `${at}. ${pending ? "not yet revealed" : text}`
      : "Start";
    this.#part("link").setAttribute("href", this.#addressOf(at));
    this.#part("notes").textContent = notes.join(" · ");
    this.#part("info").replaceChildren(
      ...(move
        ? [[move.seat < 0 ? "by" : "time", Viewer.#timeOf(move)], ...Viewer.#fields(move.info)]
        : []
      ).map(([key, value]) =>
        Dom.html("div", {}, Dom.html("dt", {}, key), Dom.html("dd", {}, value)),
      ),
    );
    for (const [each, row] of [...this.#part("seats").children].entries()) {
      row.classList.toggle("to-move", each === seat && at < game.plies);
    }
    const list = this.#part("moves");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = Dom.find(list, `li:nth-child(${at + 1})`, HTMLElement);
    row.setAttribute("aria-current", "step");
    const lowest = row.offsetTop + 2 * row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop - row.offsetHeight);
  }

  /**
   * @param {Replay} game
   * @param {number} seat
   */
  #seat(game, seat) {
    const { name, page } = game.players[seat];
    const micros = game.frames.reduce(
      (sum, { move }) => sum + (move?.seat === seat ? (move.micros ?? 0) : 0),
      0,
    );
    const rank = game.reason === "void" ? "" : `rank ${game.ranks[seat]} · `;
    const score = game.scores ? `score ${game.scores[seat]} · ` : "";
    return Dom.html(
      "li",
      {},
      Artwork.badge(seat),
      page
        ? Dom.html("a", { href: page, class: "name" }, name)
        : Dom.html("span", { class: "name" }, name),
      Commentary.accuracy(game, seat),
      Dom.html("small", {}, rank + score + Viewer.#time(micros)),
    );
  }

  /**
   * @param {Replay} game
   * @param {number} at
   */
  #moveRow(game, at) {
    const { move, judgement } = game.frames[at];
    const forfeit = game.forfeits.find(({ ply }) => ply === at - 1);
    const row = Dom.html("li", {}, Dom.html("small", {}, move ? String(at) : ""));
    if (move) {
      const fields = Viewer.#fields(move.info).map((field) => field.join(" "));
      row.append(
        Artwork.badge(move.seat),
        Dom.html("b", forfeit ? { class: "bad" } : {}, forfeit?.cause ?? move.text),
        Commentary.tag(judgement),
        Dom.html("small", { class: "gist" }, fields.join(" · ")),
        Dom.html("small", {}, Viewer.#timeOf(move)),
      );
    } else {
      row.append(Dom.html("b", {}, "Start"));
    }
    row.addEventListener("click", () => this.#turnTo(at));
    return row;
  }

  /** @param {Replay} game */
  #remarks(game) {
    /** @param {number} seat */
    const who = (seat) => [Artwork.badge(seat), " ", Dom.html("bdi", {}, game.players[seat].name)];
    const forfeits = game.forfeits.map(({ seat, ply, cause, detail }) =>
      Dom.html(
        "section",
        { class: "card forfeit" },
        Dom.html(
          "h3",
          {},
          ...who(seat),
          ` forfeited (${cause}) `,
          ply < game.plies
            ? Dom.html("a", { href: this.#addressOf(ply + 1) }, `at move ${ply + 1}`)
            : "",
        ),
        detail ? Dom.html("pre", {}, detail) : "",
      ),
    );
    const logs = game.logs.flatMap((log, seat) =>
      log
        ? Dom.html(
            "details",
            { class: "card log" },
            Dom.html("summary", {}, "Log of ", ...who(seat)),
            Dom.html("pre", {}, log),
          )
        : [],
    );
    return [...forfeits, ...logs];
  }

  /**
   * Returns the keys and values of a bot's `info`, as text.
   * @param {string | undefined} info
   */
  static #fields(info) {
    try {
      return Object.entries(JSON.parse(info ?? "{}")).map(([key, value]) => [
        key,
        typeof value === "string" ? value : JSON.stringify(value),
      ]);
    } catch {
      return [["info", String(info)]];
    }
  }

  /** @param {{seat: number, micros: number | null}} move */
  static #timeOf({ seat, micros }) {
    return seat < 0 ? "chance" : Viewer.#time(micros);
  }

  /** @param {number | null} micros */
  static #time(micros) {
    if (micros === null) return "opening";
    if (micros >= 999_500) return `${(micros / 1e6).toFixed(2)} s`;
    return `${(micros / 1000).toFixed(micros < 1e4 ? 2 : micros < 1e5 ? 1 : 0)} ms`;
  }

  /** @param {string} name */
  #part(name) {
    return Dom.find(this.#root, `[data-part=${name}]`, HTMLElement);
  }
}
