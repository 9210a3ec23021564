// Your bot. It walks its king toward the centre.
import { distance } from "./board.mjs";
import { run } from "./protocol.mjs";

/**
 * Says how good a move is: the higher the better. Improve this first.
 * @param {import("./protocol.mjs").Turn} turn
 * @param {string} move such as "a1-d4", "g7xh8", "D@c1" or "pass"
 * @returns {number}
 */
function score(turn, move) {
  const [from, to] = move.split(/[-x=]/);
  if (turn.board.pieces.get(from)?.kind !== "king") {
    return 0;
  }
  return distance(from, turn.board.goal) - distance(to, turn.board.goal);
}

/**
 * Returns one of turn.legal. Anything that you log goes to the bot's log.
 * @param {import("./protocol.mjs").Turn} turn
 * @returns {string}
 */
function chooseMove(turn) {
  // Each move that is scored counts as a node.
  const moves = turn.legal.slice(0, turn.nodes);
  if (turn.nodes !== undefined) {
    turn.info.nodes = moves.length;
  }
  const best = Math.max(...moves.map((move) => score(turn, move)));
  const choices = moves.filter((move) => score(turn, move) === best);
  turn.info.score = best;
  return choices[Math.floor(turn.random() * choices.length)];
}

run(chooseMove);
