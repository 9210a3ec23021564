/**
 * @typedef {object} Look What a piece is, wherever it stands.
 * @property {number} seat its owner, or -1
 * @property {string} kind
 * @property {string} symbol shown where the kind has no artwork
 * @property {boolean} inCheck
 */

/** The pieces, each drawn around the origin for a tile of 100 units. Needs dom.js and board.css. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts after this one use it
const Artwork = (() => {
  /** Each seat has its own outline as well as its own colour: disc, square, hexagon, shield. */
  const TOKENS = [
    "M0-42A42 42 0 1 1 0 42A42 42 0 1 1 0-42Z",
    "M-28-39H28Q39-39 39-28V28Q39 39 28 39H-28Q-39 39-39 28V-28Q-39-39-28-39Z",
    "M0-46L40-23V23L0 46L-40 23V-23Z",
    "M0-44Q20-35 39-37V5Q39 33 0 46Q-39 33-39 5V-37Q-20-35 0-44Z",
  ];

  /** @type {(x: number, y: number, r: number) => string} */
  const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

  /** For each kind, its silhouette and the details cut into it. */
  const FIGURES = new Map([
    [
      "king",
      [
        `M-21 13L-26-13L-11-2L0-22L11-2L26-13L21 13ZM-21 17H21V24H-21Z${dot(-26, -17, 4)}${dot(0, -26, 4.5)}${dot(26, -17, 4)}`,
        "M0-3L4 3L0 9L-4 3Z",
      ],
    ],
    [
      "soldier",
      [
        "M0-27C13-24 20-15 20-3V18L6 26V6L14 2V-6L3-3V10L0 13L-3 10V-3L-14-6V2L-6 6V26L-20 18V-3C-20-15-13-24 0-27Z",
        "M-1-21H1V-9H-1Z",
      ],
    ],
    [
      "knight",
      [
        "M-15 26C-15 14-5 9-2-1C-7 2-11 3-15 8C-19 11-26 7-27 1C-22-7-17-15-10-20L-9-30L-1-23C17-22 24-3 21 26Z",
        dot(-9, -11, 2.6),
      ],
    ],
    [
      "wizard",
      [
        "M-17 11L-6-19Q0-33 18-26Q8-23 8-14L17 11Q0 7-17 11ZM-29 19Q0 4 29 19Q0 32-29 19Z",
        "M0-11L2-5L8-3L2-1L0 5L-2-1L-8-3L-2-5Z",
      ],
    ],
    [
      "dragon",
      [
        "M3 7L-3-28Q-19-26-31-11Q-22-13-20-4Q-13-7-11 2Q-5 0-4 9ZM7-29L16-22L21-22L32-14L30-10L21-12L27-5L17-8C16-2 22 4 19 13Q18 18 14 20L18 27H8L5 22Q0 23-4 22L-3 27H-12L-12 19Q-20 16-23 23L-31 12Q-22 7-11 11C0 12 8 6 7-4C6-10 8-15 11-18Z",
        dot(19, -17.5, 1.8),
      ],
    ],
    [
      "pillar",
      [
        "M-29-38H29V-29H24L19-21V22L24 29H29V39H-29V29H-24L-19 22V-21L-24-29H-29Z",
        "M-12-18h4v37h-4ZM-2-18h4v37h-4ZM8-18h4v37h-4ZM-24-30h48v2h-48ZM-24 28h48v2h-48Z",
      ],
    ],
    [
      "tower",
      [
        "M-29-38H-16V-28H-7V-38H7V-28H16V-38H29V-17L21-10L24 29H30V39H-30V29H-24L-21-10L-29-17Z",
        "M-8 38V22A8 8 0 0 1 8 22V38ZM-3 4V-5A3 3 0 0 1 3-5V4ZM-27-18h54v2h-54Z",
      ],
    ],
  ]);

  /** @param {number} seat */
  function token(seat) {
    const d = TOKENS[seat % TOKENS.length];
    return [
      Dom.svg("path", { class: "shadow", d, transform: "translate(1 5)" }),
      Dom.svg("path", { class: "token", d }),
      Dom.svg("path", { class: "rim", d, transform: "scale(.88)" }),
    ];
  }

  /** @param {number} seat */
  const colours = (seat) => (seat < 0 ? "nobody" : `seat-${seat % TOKENS.length}`);

  return {
    /** @param {Look} look */
    piece({ seat, kind, symbol, inCheck }) {
      const figure = FIGURES.get(kind);
      const group = Dom.svg("g", { class: `piece ${colours(seat)}`, "data-kind": kind });
      const owner = seat < 0 ? "" : ` of seat ${seat}`;
      group.append(Dom.svg("title", {}, `${kind}${owner}${inCheck ? ", in check" : ""}`));
      if (inCheck) group.append(Dom.svg("circle", { class: "check", r: 56 }));
      if (seat >= 0) {
        group.append(...token(seat));
      } else {
        group.append(Dom.svg("ellipse", { class: "shadow", cx: 2, cy: 38, rx: 37, ry: 8 }));
      }
      if (figure) {
        group.append(
          Dom.svg("path", { class: "figure", d: figure[0] }),
          Dom.svg("path", { class: "detail", d: figure[1] }),
        );
      } else {
        group.append(Dom.svg("text", { class: "figure", y: 18 }, symbol));
      }
      if (seat >= TOKENS.length) {
        group.append(Dom.svg("text", { class: "figure number", x: 24, y: 28 }, String(seat)));
      }
      if (inCheck) {
        group.append(
          Dom.svg("circle", { class: "alarm", cx: 34, cy: -34, r: 17 }),
          Dom.svg("path", { class: "alarm-sign", d: `M31-45h6l-1 14h-4Z${dot(34, -25, 3)}` }),
        );
      }
      return group;
    },

    /**
     * Returns a seat's token with its number, to stand in a line of text.
     * @param {number} seat
     */
    badge(seat) {
      return Dom.svg(
        "svg",
        {
          class: `badge ${colours(seat)}`,
          viewBox: "-50 -50 100 100",
          role: "img",
          "aria-label": seat < 0 ? "Chance" : `Seat ${seat}`,
        },
        Dom.svg("path", { class: "token", d: TOKENS[Math.max(seat, 0) % TOKENS.length] }),
        Dom.svg("text", { class: "figure", y: 18 }, seat < 0 ? "?" : String(seat)),
      );
    },
  };
})();
