// Your bot. It gives every move the same score, so it plays at random.
import { run } from "../../javascript/protocol.mjs";

/**
 * Says how good a move is, from the turn's position and moves. Improve this first.
 * @param {import("../../javascript/protocol.mjs").Turn} _turn
 * @param {string} _move
 * @returns {number}
 */
function score(_turn, _move) {
  return 0;
}

/**
 * Returns one of turn.legal. Anything that you log goes to the bot's log.
 * @param {import("../../javascript/protocol.mjs").Turn} turn
 * @returns {string}
 */
function chooseMove(turn) {
  const moves = turn.legal.slice(0, turn.nodes); // Each move that is scored counts as a node.
  const scores = moves.map((move) => score(turn, move));
  const best = Math.max(...scores);
  const choices = moves.filter((_, at) => scores[at] === best);
  turn.info.score = best;
  return choices[Math.floor(turn.random() * choices.length)];
}

run(chooseMove);
