/**
 * @typedef {object} Listing A game as the list knows it. The arrays are by seat.
 * @property {number} id
 * @property {number} round
 * @property {{name: string, page: string | null}[]} players
 * @property {number[]} ranks
 * @property {string} reason
 * @property {number} plies
 * @property {number} forfeited a bit for each seat
 * @property {number} chunk
 *
 * @typedef {object} Frame A position, and the move that led to it.
 * @property {Piece[]} pieces
 * @property {string[]} notes
 * @property {string} text shown in place of the board, unless it is empty
 * @property {boolean} pending whether the move is still to be revealed, in one seat's view
 * @property {number} seat the seat to move, or -1 for chance
 * @property {number[]} filled the tiles on which a piece has just arrived
 * @property {{text: string, seat: number, micros: number | null, info?: string}} [move] `micros`
 *     is null in the opening
 * @property {Value} [value] the result with perfect play, if the report had a table
 * @property {Judgement} [judgement] the mark of the move, if its bot chose it
 *
 * @typedef {{winner: number | null, plies: number}} Value
 * @typedef {{mark: "best" | "sound" | "blunder", critical: boolean, better?: string}} Judgement
 *
 * @typedef {{seat: number, ply: number, cause: string, detail: string}} Forfeit
 * @typedef {Listing & {frames: Frame[], forfeits: Forfeit[], logs: string[], ending?: string,
 *     scores?: number[], views: Frame[][]}} Replay `views` is by seat, and empty if nothing is hidden
 *
 * @typedef {object} PackedView A game as one seat saw it. PackedViews.java gives its form.
 * @property {string} frames
 * @property {[number, string, string, boolean][]} looks
 * @property {Record<number, string[]>} notes by frame, where they change
 * @property {Record<number, string>} [texts] likewise
 * @property {string[]} moves
 * @property {number[]} [pending]
 *
 * @typedef {PackedView & PackedDetails} PackedGame A game in a chunk.
 *
 * @typedef {object} PackedDetails
 * @property {number} id
 * @property {number} opening
 * @property {PackedView[]} [views]
 * @property {number[]} [scores]
 * @property {number[]} micros
 * @property {Record<number, string>} info by frame
 * @property {Forfeit[]} forfeits
 * @property {string[]} logs
 * @property {PackedReview} [review]
 *
 * @typedef {object} PackedReview PackedReview.java gives its form.
 * @property {number[]} values
 * @property {string} marks
 * @property {string} better
 * @property {string} ending
 *
 * @typedef {object} PackedIndex
 * @property {Tile[]} tiles
 * @property {string[]} botPages
 * @property {string[]} bots
 * @property {string[]} reasons
 * @property {[number, number, number[], number[], number, number, number, number][]} games
 */

/** Reads the site's data folder. Its files are scripts, which a page in a folder may load. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts after this one use it
const Archive = (() => {
  /** @type {Map<string, unknown>} */
  const received = new Map();

  /** @param {string} name */
  async function load(name) {
    if (!received.has(name)) {
      const script = Dom.html("script", { src: `data/${name}.js` });
      await new Promise((resolve) => {
        script.addEventListener("load", resolve);
        script.addEventListener("error", resolve);
        document.head.append(script);
      });
      script.remove();
    }
    if (!received.has(name)) {
      throw new Error(`data/${name}.js is missing or damaged. Copy or unpack the whole folder.`);
    }
    return received.get(name);
  }

  /**
   * @param {PackedGame} game
   * @param {number} tiles
   */
  function unpack(game, tiles) {
    /** @type {Map<number, Piece>} */
    const board = new Map();
    /** @type {Frame[]} */
    const frames = [];
    const pending = new Set(game.pending);
    for (const [number, text] of game.frames.split(" ").entries()) {
      const [seat, ...changes] = text.split(",").map((digits) => Number.parseInt(digits, 36));
      const filled = [];
      for (const change of changes) {
        const tile = change % tiles;
        const look = game.looks[Math.floor(change / tiles) - 1];
        if (look) {
          const [owner, kind, symbol, inCheck] = look;
          if (board.get(tile)?.seat !== owner || board.get(tile)?.kind !== kind) filled.push(tile);
          board.set(tile, { tile, seat: owner, kind, symbol, inCheck });
        } else {
          board.delete(tile);
        }
      }
      const before = frames.at(-1);
      frames.push({
        pieces: [...board.values()],
        notes: game.notes[number] ?? before?.notes ?? [],
        text: game.texts?.[number] ?? before?.text ?? "",
        pending: pending.has(number),
        seat,
        filled,
        move: before && {
          text: game.moves[number - 1],
          seat: before.seat,
          micros: number > game.opening ? game.micros[number - 1] : null,
          info: game.info[number],
        },
      });
    }
    if (game.review) addReview(frames, game.review);
    return frames;
  }

  /**
   * @param {Frame[]} frames
   * @param {PackedReview} review
   */
  function addReview(frames, { values, marks, better }) {
    /** @type {Record<string, Judgement["mark"]>} */
    const names = { b: "best", s: "sound", x: "blunder" };
    const betterMoves = better.split("\t");
    for (const [at, frame] of frames.entries()) {
      const value = values[at];
      frame.value = {
        winner: value === 0 ? null : value > 0 ? 0 : 1,
        plies: Math.max(0, Math.abs(value) - 1),
      };
      const letter = marks[at - 1] ?? "-";
      const mark = names[letter.toLowerCase()];
      if (mark) {
        const critical = letter === letter.toUpperCase();
        frame.judgement = { mark, critical, better: betterMoves[at - 1] };
      }
    }
  }

  /**
   * @param {Listing} listing
   * @param {PackedGame} game
   * @param {Tile[]} tiles
   * @returns {Replay}
   */
  function assemble(listing, game, tiles) {
    const { forfeits, logs, review, scores } = game;
    const frames = unpack(game, tiles.length);
    const views = (game.views ?? []).map((view, seat) => {
      const own = Object.entries(game.info).filter(
        ([at]) => frames[Number(at)].move?.seat === seat,
      );
      const details = { ...game, texts: undefined, info: Object.fromEntries(own) };
      return unpack({ ...details, ...view }, tiles.length);
    });
    return { ...listing, frames, forfeits, logs, ending: review?.ending, scores, views };
  }

  return {
    assemble,

    /** @type {(name: string, data: unknown) => void} Each file of data calls this. */
    receive: (name, data) => void received.set(name, data),

    async index() {
      const index = /** @type {PackedIndex} */ (await load("index"));
      const players = index.bots.map((name, bot) => ({
        name,
        page: index.botPages[bot] ?? null,
      }));
      /** @type {Listing[]} */
      const games = index.games.map(
        ([id, round, bots, ranks, reason, plies, forfeited, chunk]) => ({
          id,
          round,
          players: bots.map((bot) => players[bot]),
          ranks,
          reason: index.reasons[reason],
          plies,
          forfeited,
          chunk,
        }),
      );
      return { tiles: index.tiles, bots: index.bots, reasons: index.reasons, games };
    },

    /**
     * @param {Listing} listing
     * @param {Tile[]} tiles
     * @returns {Promise<Replay>}
     */
    async replay(listing, tiles) {
      const chunk = /** @type {PackedGame[]} */ (await load(`games-${listing.chunk}`));
      const game = chunk.find(({ id }) => id === listing.id);
      if (!game) throw new Error("The report has been written again. Reload this page.");
      return assemble(listing, game, tiles);
    },
  };
})();
