/**
 * @typedef {object} ServedGame A finished game, as the server packs it for the viewer.
 * @property {Tile[]} tiles
 * @property {Listing} listing
 * @property {PackedGame} packed
 */

/** Talks to the server. Needs archive.js. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts after this one use it
const Remote = {
  /** The cause of an error that is no refusal. */
  NO_ANSWER: Symbol(),

  /**
   * Returns the JSON at an address, or throws the server's reason for refusing.
   * @param {string} address
   * @param {URLSearchParams} [form] makes it a POST
   * @returns {Promise<unknown>}
   */
  async json(address, form) {
    const answer = await fetch(address, {
      method: form ? "POST" : "GET",
      body: form,
      headers: { Accept: "application/json" },
    }).catch(() => {
      throw new Error("The server can't be reached.", { cause: Remote.NO_ANSWER });
    });
    const data = await answer.json().catch(() => {
      throw new Error("The server gave no answer.", { cause: Remote.NO_ANSWER });
    });
    if (data.error) throw new Error(data.error);
    return data;
  },

  /**
   * @param {ServedGame} game
   * @returns {Replay}
   */
  replay({ tiles, listing, packed }) {
    return Archive.assemble(listing, packed, tiles);
  },

  /** @param {unknown} [problem] what to tell the reader; nothing hides the last problem */
  tell(problem) {
    const notice = Dom.find(document, "#problem", HTMLElement);
    notice.hidden = !problem;
    notice.textContent = problem instanceof Error ? problem.message : "";
  },
};
