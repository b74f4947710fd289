import { stored } from "../core/store.js";

/**
 * `round` is the endless game's `{level, number, madeWith}`, and `moves` the player's state in it.
 * `pack` is a stored file, `packLevel` the number being played or 0, and `packMoves` the player's
 * state by level number.
 */
export const wheel = stored("wheel", {
  pane: "play",
  round: null,
  moves: null,
  pack: null,
  packLevel: 0,
  packMoves: {},
  packPage: 0,
  answers: false,
  more: false,
});
