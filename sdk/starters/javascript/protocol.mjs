// Talks to the arena: one JSON object a line, on stdin and stdout. A bot needs no change in here.
import { createInterface } from "node:readline";
import { parseBoard } from "./board.mjs";

/**
 * What a bot is told when a game begins.
 * @typedef {object} Setup
 * @property {string} game
 * @property {string} variant
 * @property {Record<string, boolean | number>} options
 * @property {number} players
 * @property {number} seat
 * @property {number} seed
 * @property {number} max_plies
 * @property {Record<string, number>} params the [params] of bot.toml; they may differ between games
 */

/**
 * All that a bot knows when it is to move.
 * @typedef {object} Turn
 * @property {Setup} setup
 * @property {Record<string, number>} params as in setup
 * @property {number} seat
 * @property {string} position
 * @property {import("./board.mjs").Board} board
 * @property {string[]} legal
 * @property {string[]} moves every move of the game so far
 * @property {number} timeMs the most that this move may take
 * @property {number | undefined} nodes how many positions this move may search, if there is a budget
 * @property {() => boolean} outOfTime whether it is time to answer
 * @property {() => number} random from 0 up to 1, seeded so that a game can be played again
 * @property {Record<string, unknown>} info notes for the replay, such as score; at most 1 KiB
 */

const MOVES_PLANNED = 30;

// The arena refuses a line over 64 KiB, or one that is nested more than 32 deep.
const MAX_NOTE_BYTES = 60_000;
const MAX_NOTE_DEPTH = 30;
// This keeps the work on a huge note to a few milliseconds of the bot's clock.
const MAX_NOTE_VALUES = 4_000;

// The real stdout is kept for the protocol, and every other print goes to stderr.
const writeToArena = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

/**
 * Plays until the arena says to quit.
 * @param {(turn: Turn) => string | Promise<string>} chooseMove
 * @param {(setup: Setup) => void | Promise<void>} [onStart] runs before each game, off the clock
 * @returns {Promise<void>}
 */
export async function run(chooseMove, onStart) {
  let game;
  for await (const line of createInterface({ input: process.stdin })) {
    const message = line.trim() ? JSON.parse(line) : {};
    if (message.type === "hello") {
      send({ type: "ready", sync: true });
    } else if (message.type === "start") {
      game = { setup: { params: {}, ...message }, random: seededRandom(message.seed), moves: [] };
      await onStart?.(game.setup);
      send({ type: "ready" });
    } else if (message.type === "turn" && game) {
      const turn = nextTurn(game, message);
      const move = await chooseMove(turn);
      if (typeof move !== "string") {
        throw new TypeError(`chooseMove returned ${move}: return one of turn.legal`);
      }
      send({ type: "move", id: message.id, move, info: sendable(turn.info) });
    } else if (message.type === "quit") {
      break;
    }
  }
  process.stdin.destroy();
}

/** @param {object} message */
function send(message) {
  writeToArena(`${JSON.stringify(message)}\n`);
}

/**
 * Returns the notes as plain JSON values. If that can't be done, logs why and returns nothing.
 * @param {unknown} info
 * @returns {unknown}
 */
function sendable(info) {
  const budget = { values: MAX_NOTE_VALUES };
  const notes = plain(info, [], budget);
  const json = JSON.stringify(notes) ?? "{}";
  if (budget.values < 0 || Buffer.byteLength(json) > MAX_NOTE_BYTES) {
    console.error("turn.info was dropped: it is too big");
    return undefined;
  }
  return json === "{}" ? undefined : notes;
}

/**
 * Copies a value. What JSON has no type for becomes text.
 * @param {any} given
 * @param {unknown[]} parents the objects that contain it
 * @param {{values: number}} budget how many more values may be copied
 * @returns {unknown}
 */
function plain(given, parents, budget) {
  budget.values -= 1;
  try {
    const value = typeof given?.toJSON === "function" ? given.toJSON() : given;
    if (value === undefined || value === null || typeof value === "boolean") {
      return value;
    }
    if (
      Number.isFinite(value) ||
      (typeof value === "bigint" && Number.isSafeInteger(Number(value)))
    ) {
      return Number(value);
    }
    if (typeof value !== "object" || value instanceof Error) {
      return text(value);
    }
    if (parents.includes(given)) {
      return "<cycle>";
    }
    if (parents.length === MAX_NOTE_DEPTH) {
      return "<too deep>";
    }
    const isList = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
    const members = /** @type {any} */ (
      isList || value instanceof Map ? value : Object.entries(value)
    );
    const inside = [...parents, given];
    const copies = [];
    for (const member of members) {
      if (budget.values < 0) {
        return null;
      }
      const copy = plain(isList ? member : member[1], inside, budget);
      copies.push(isList ? copy : [text(member[0]), copy]);
    }
    return isList ? copies : Object.fromEntries(/** @type {[string, unknown][]} */ (copies));
  } catch {
    return "<unprintable>";
  }
}

/**
 * The way through UTF-8 replaces half a surrogate pair, which the arena would refuse.
 * @param {unknown} value
 * @returns {string}
 */
function text(value) {
  return Buffer.from(String(value).slice(0, MAX_NOTE_BYTES)).toString();
}

/**
 * @param {Pick<Turn, "setup" | "random" | "moves">} game
 * @param {Pick<Turn, "position" | "legal" | "moves"> & {time_ms: number, increment_ms?: number, nodes?: number}} message
 * @returns {Turn}
 */
function nextTurn(game, message) {
  const end = performance.now() + budget(message.time_ms, message.increment_ms);
  game.moves = game.moves.concat(message.moves);
  /** @type {import("./board.mjs").Board | undefined} */
  let board;
  return {
    ...game,
    seat: game.setup.seat,
    params: game.setup.params,
    position: message.position,
    get board() {
      board ??= parseBoard(game.setup.game, message.position);
      return board;
    },
    legal: message.legal,
    timeMs: message.time_ms,
    nodes: message.nodes,
    outOfTime: () => performance.now() >= end,
    info: {},
  };
}

/**
 * Keeps a margin back for the answer's way. Of a bank, spends a share and the increment.
 * @param {number} timeMs
 * @param {number | undefined} incrementMs
 * @returns {number}
 */
function budget(timeMs, incrementMs) {
  const usable = Math.max(0, timeMs - Math.min(100, 5 + timeMs / 10));
  return incrementMs === undefined
    ? usable
    : Math.min(usable / 2, usable / MOVES_PLANNED + incrementMs);
}

/**
 * Math.random takes no seed, so this is a 64-bit linear congruential generator.
 * @param {number} seed
 * @returns {() => number}
 */
function seededRandom(seed) {
  let state = BigInt(seed);
  const next = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
  next();
  return next;
}
