/**
 * Says what perfect play makes of a game, in the markup of viewer.jte. For a game that no table has
 * judged it shows nothing. Needs dom.js and artwork.js.
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts after this one use it
class Commentary {
  #root;
  /** @type {Frame[]} */
  #frames = [];
  #ending = "";
  /** @type {number[]} the frames that a blunder led to */
  #blunders = [];

  /** @param {Element} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * Returns a move's mark for the list of moves. It is a word, so that colour only adds to it.
   * @param {Judgement | undefined} judgement
   */
  static tag(judgement) {
    if (!judgement) return "";
    const { mark } = judgement;
    return Dom.html("span", { class: `mark ${mark}` }, mark === "blunder" ? "?? blunder" : mark);
  }

  /**
   * Returns how a seat did where it could go wrong, or nothing if it never could.
   * @param {Replay} game
   * @param {number} seat
   */
  static accuracy({ frames }, seat) {
    const marks = frames.flatMap(({ move, judgement }) =>
      move?.seat === seat && judgement?.critical ? judgement.mark : [],
    );
    const sound = marks.filter((mark) => mark !== "blunder").length;
    const title = "Sound moves in the positions where it could go wrong";
    return marks.length
      ? Dom.html("small", { class: "accuracy", title }, `${sound}/${marks.length} sound ·`)
      : "";
  }

  /** @param {Replay} game */
  open({ frames, ending }) {
    this.#frames = frames;
    this.#ending = ending ?? "";
    this.#blunders = frames.flatMap(({ judgement }, at) =>
      judgement?.mark === "blunder" ? at : [],
    );
    this.#part("commentary").hidden = !frames[0].value;
    this.#part("blunders").hidden = this.#blunders.length === 0;
  }

  /**
   * Returns the frame of the nearest blunder in a direction, if there is one.
   * @param {number} at
   * @param {1 | -1} direction
   */
  blunderFrom(at, direction) {
    return this.#blunders.filter((each) => (each - at) * direction > 0).at(direction > 0 ? 0 : -1);
  }

  /**
   * @param {Replay} game
   * @param {number} at
   */
  show(game, at) {
    const { value } = this.#frames[at];
    if (!value) return;
    this.#part("value").replaceChildren(...Commentary.#prospect(game, value));
    this.#part("judgement").replaceChildren(...this.#judgement(at));
    this.#part("ending").textContent = at === game.plies ? this.#ending : "";
    const place = this.#blunders.indexOf(at) + 1;
    const count = this.#blunders.length;
    this.#part("blunder-count").textContent = place
      ? `Blunder ${place} of ${count}`
      : `${count} blunder${count === 1 ? "" : "s"}`;
    this.#part("previous-blunder").ariaDisabled = String(!this.blunderFrom(at, -1));
    this.#part("next-blunder").ariaDisabled = String(!this.blunderFrom(at, 1));
  }

  /**
   * @param {Replay} game
   * @param {Value} value
   */
  static #prospect({ players }, { winner, plies }) {
    if (winner === null) return ["A draw with perfect play"];
    const name = Dom.html("bdi", { class: "name" }, players[winner].name);
    const words = plies ? `can win in ${Commentary.#plies(plies)}` : "has won";
    return [Artwork.badge(winner), name, " ", Dom.html("span", {}, words)];
  }

  /** @param {number} at */
  #judgement(at) {
    const { move, judgement, value } = this.#frames[at];
    const before = this.#frames[at - 1]?.value;
    if (!move || !judgement || !value || !before) return [];
    /** @param {Value} of */
    const result = ({ winner }) =>
      winner === null ? "draw" : winner === move.seat ? "win" : "loss";
    const had = result(before);
    const depth = Commentary.#plies(before.plies);
    const better = Dom.html("b", { class: "better" }, judgement.better ?? "");
    const words = {
      best: [
        { win: "The fastest win.", draw: "It holds the draw.", loss: "The longest defence." }[had],
      ],
      sound: [
        better,
        had === "win" ? ` was faster: a win in ${depth}.` : ` lasted longer: ${depth}.`,
      ],
      blunder: [
        `A ${had} became a ${result(value)}. `,
        better,
        had === "win" ? ` won in ${depth}.` : " held the draw.",
      ],
    }[judgement.mark];
    return [Commentary.tag(judgement), " ", ...words];
  }

  /** @param {number} count */
  static #plies(count) {
    return count === 1 ? "1 ply" : `${count} plies`;
  }

  /** @param {string} name */
  #part(name) {
    return Dom.find(this.#root, `[data-part=${name}]`, HTMLElement);
  }
}
