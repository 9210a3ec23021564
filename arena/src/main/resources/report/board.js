/**
 * @typedef {object} Tile
 * @property {string} name
 * @property {number} file from 0 at the left
 * @property {number} rank from 0 at the bottom
 * @property {string} terrain plain, goal, zone, throne or octagon
 * @property {number} level its height, from 0
 *
 * @typedef {Look & {tile: number}} Piece
 */

/**
 * Draws a game's board description. It knows no game and no record, and needs dom.js, artwork.js
 * and board.css. Each tile's element has its name in `data-tile`, and gets the clicks on it.
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts after this one use it
class BoardView {
  #tiles;
  #top = 0;
  #text = Dom.html("pre", { class: "position", hidden: "" });
  /** @type {SVGElement | undefined} */
  #grid;
  #marks = Dom.svg("g", { class: "marks" });
  #advice = Dom.svg("g", { class: "advice" });
  #layer = Dom.svg("g", { class: "pieces" });
  /** @type {{piece: Piece, node: SVGElement}[]} */
  #standing = [];

  /**
   * @param {Element} container gets the board as its only content
   * @param {Tile[]} tiles none for a game that is shown as text
   */
  constructor(container, tiles) {
    this.#tiles = tiles;
    this.#grid = tiles.length > 0 ? this.#drawGrid(tiles) : undefined;
    container.replaceChildren(this.#grid ?? "", this.#text);
  }

  /**
   * Shows a position as text in place of the grid, or the grid again if the text is empty.
   * @param {string} text
   */
  showText(text) {
    this.#text.textContent = text;
    this.#text.hidden = text === "";
    this.#grid?.toggleAttribute("hidden", text !== "");
  }

  /** @param {Tile[]} tiles */
  #drawGrid(tiles) {
    this.#top = Math.max(...tiles.map((tile) => tile.rank));
    const width = 100 * (Math.max(...tiles.map((tile) => tile.file)) + 1);
    const height = 100 * (this.#top + 1);
    const margin = Math.max(width, height) * 0.05;
    const frame = {
      x: -50 - margin,
      y: -50 - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    };
    const terraced = tiles.some((tile) => tile.level > 0);
    return Dom.svg(
      "svg",
      {
        class: terraced ? "board terraced" : "board",
        viewBox: Object.values(frame).join(" "),
        role: "img",
        "aria-label": "The board",
      },
      Dom.svg("rect", { class: "frame", rx: margin / 2, ...frame }),
      this.#coordinates(height, margin),
      ...tiles.map((tile) => this.#drawTile(tile)),
      ...this.#cliffs(),
      this.#marks,
      this.#layer,
      this.#advice,
    );
  }

  /**
   * Shows a position. Pieces slide there from the one before.
   * @param {Piece[]} pieces
   * @param {{marked?: number[], arrow?: number[], advice?: number[], slideMs?: number}} [options]
   *     the tiles to highlight, the two tiles to join by an arrow, the two of a move that was not
   *     made, and how long a slide takes
   */
  show(pieces, { marked = [], arrow = [], advice = [], slideMs = 0 } = {}) {
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : slideMs;
    const before = new Map(this.#standing.map((entry) => [entry.piece.tile, entry]));
    const arrived = [];
    this.#standing = [];
    for (const piece of pieces) {
      const old = before.get(piece.tile);
      if (old?.piece.seat === piece.seat && old.piece.kind === piece.kind) {
        before.delete(piece.tile);
        if (old.piece.inCheck === piece.inCheck) {
          this.#standing.push(old);
        } else {
          old.node.remove();
          this.#place(piece);
        }
      } else {
        arrived.push(piece);
      }
    }
    const left = [...before.values()];
    for (const piece of arrived) {
      const origin = this.#takeOrigin(piece, left, arrived.length === 1);
      origin?.node.remove();
      const from = origin ? { transform: this.#css(origin.piece.tile) } : { opacity: 0 };
      const node = this.#place(piece);
      if (duration > 0) node.animate([{ ...from, offset: 0 }], { duration, easing: "ease-in-out" });
    }
    for (const { node } of left) {
      if (duration > 0) {
        node.classList.add("leaving");
        node.animate([{ opacity: 0 }], { duration, easing: "ease-in" }).onfinish = () =>
          node.remove();
      } else {
        node.remove();
      }
    }
    this.#mark(marked, arrow);
    this.#advise(advice);
  }

  /**
   * Takes from the pieces that left their tiles the nearest one that can have become this piece.
   * @param {Piece} piece
   * @param {{piece: Piece, node: SVGElement}[]} left
   * @param {boolean} mayChangeKind
   */
  #takeOrigin(piece, left, mayChangeKind) {
    const to = this.#tiles[piece.tile];
    /** @param {Piece} other */
    const cost = (other) => {
      const from = this.#tiles[other.tile];
      return (
        Math.hypot(to.file - from.file, to.rank - from.rank) +
        (other.kind === piece.kind ? 0 : 1000)
      );
    };
    const [origin] = left
      .filter((old) => old.piece.seat === piece.seat)
      .filter((old) => mayChangeKind || old.piece.kind === piece.kind)
      .sort((a, b) => cost(a.piece) - cost(b.piece));
    return origin && left.splice(left.indexOf(origin), 1)[0];
  }

  /** @param {Piece} piece */
  #place(piece) {
    const tile = this.#tiles[piece.tile];
    const node = Artwork.piece(piece);
    node.setAttribute("transform", `translate(${this.#centre(tile)})`);
    node.setAttribute("data-on", tile.name);
    this.#layer.append(node);
    this.#standing.push({ piece, node });
    return node;
  }

  /**
   * @param {number[]} marked
   * @param {number[]} arrow
   */
  #mark(marked, arrow) {
    this.#marks.replaceChildren(
      ...marked.map((index) => {
        const [x, y] = this.#centre(this.#tiles[index]);
        const box = { x: x - 48, y: y - 48, width: 96, height: 96, rx: 6 };
        return Dom.svg("rect", { class: "last", "data-on": this.#tiles[index].name, ...box });
      }),
    );
    if (arrow.length === 2) {
      const { length, transform } = this.#span(arrow);
      const tip = length - 44;
      this.#marks.append(
        Dom.svg("path", {
          class: "arrow",
          d: `M0-6H${tip - 26}V-17L${tip} 0L${tip - 26} 17V6H0A6 6 0 0 1 0-6Z`,
          transform,
        }),
      );
    }
  }

  /**
   * Draws a dashed arrow above the pieces, since they stand as another move left them.
   * @param {number[]} ends
   */
  #advise(ends) {
    this.#advice.replaceChildren();
    if (ends.length !== 2) return;
    const { length, transform } = this.#span(ends);
    const move = ends.map((index) => this.#tiles[index].name).join("-");
    this.#advice.append(
      Dom.svg(
        "g",
        { transform, "data-move": move },
        Dom.svg("path", { class: "halo", d: `M22 0H${length - 26}` }),
        Dom.svg("path", { class: "shaft", d: `M22 0H${length - 26}` }),
        Dom.svg("path", { class: "head", d: `M${length - 30}-20l34 20l-34 20Z` }),
      ),
    );
  }

  /**
   * Returns the distance between two tiles, and the transform that lays the x axis along it.
   * @param {number[]} ends
   */
  #span(ends) {
    const [[x, y], [toX, toY]] = ends.map((index) => this.#centre(this.#tiles[index]));
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return {
      length: Math.hypot(toX - x, toY - y),
      transform: `translate(${x} ${y}) rotate(${degrees})`,
    };
  }

  /** @param {Tile} tile */
  #drawTile(tile) {
    const shade = (tile.file + tile.rank) % 2 === 0 ? "dark" : "light";
    const group = Dom.svg(
      "g",
      {
        class: `tile ${tile.terrain} ${shade} level-${Math.min(tile.level, 6)}`,
        transform: `translate(${this.#centre(tile)})`,
        "data-tile": tile.name,
      },
      Dom.svg("title", {}, tile.name),
      Dom.svg("rect", { x: -50, y: -50, width: 100, height: 100 }),
    );
    const emblem = {
      goal: "M0-40L8-19L28-28L19-8L40 0L19 8L28 28L8 19L0 40L-8 19L-28 28L-19 8L-40 0L-19-8L-28-28L-8-19Z",
      throne: "M-44-44H44V44H-44ZM-22 20L-27-14L-11-2L0-24L11-2L27-14L22 20Z",
      octagon: "M-19-46H19L46-19V19L19 46H-19L-46 19V-19Z",
    }[tile.terrain];
    if (emblem) group.append(Dom.svg("path", { class: "emblem", d: emblem }));
    return group;
  }

  /** Returns the edges at which the ground drops, with the shadows that they cast. */
  #cliffs() {
    const levels = new Map(this.#tiles.map((tile) => [`${tile.file} ${tile.rank}`, tile.level]));
    let d = "";
    for (const tile of this.#tiles) {
      const [x, y] = this.#centre(tile);
      /** @type {(east: number, north: number) => boolean} */
      const drops = (east, north) =>
        (levels.get(`${tile.file + east} ${tile.rank + north}`) ?? 0) < tile.level;
      if (drops(0, 1)) d += `M${x - 50} ${y - 50}h100`;
      if (drops(0, -1)) d += `M${x - 50} ${y + 50}h100`;
      if (drops(-1, 0)) d += `M${x - 50} ${y - 50}v100`;
      if (drops(1, 0)) d += `M${x + 50} ${y - 50}v100`;
    }
    return [
      Dom.svg("path", { class: "cliff-shadow", d, transform: "translate(4 6)" }),
      Dom.svg("path", { class: "cliff", d }),
    ];
  }

  /**
   * Labels files and ranks, if tiles are named by a letter and a number.
   * @param {number} height
   * @param {number} margin
   */
  #coordinates(height, margin) {
    const labels = new Map();
    for (const tile of this.#tiles) {
      const [, letter, number] = /^([a-z])(\d+)$/i.exec(tile.name) ?? [];
      const [x, y] = this.#centre(tile);
      if (letter) {
        labels.set(letter, { x, y: height - 50 + margin / 2 });
        labels.set(number, { x: -50 - margin / 2, y });
      }
    }
    const texts = [...labels].map(([text, at]) => Dom.svg("text", at, text));
    return Dom.svg("g", { class: "coordinates", "font-size": margin * 0.5 }, ...texts);
  }

  /** @param {Tile} tile */
  #centre(tile) {
    return [tile.file * 100, (this.#top - tile.rank) * 100];
  }

  /** @param {number} tile */
  #css(tile) {
    const [x, y] = this.#centre(this.#tiles[tile]);
    return `translate(${x}px, ${y}px)`;
  }
}
