// The design of the bag in hand, kept in step with its settings.

import { info } from "../core/api.js";
import { given } from "../core/controls.js";
import { wordsOf } from "../core/lists.js";
import { announce } from "../core/store.js";
import { Task } from "../core/task.js";
import { bags, finishedBag, totals } from "./state.js";

const PATIENCE_MS = 300;

export class Design {
  /** The server's last answer, or null after a refusal. @type {any} */
  reply = null;
  #asked = "";
  #answered = "";
  #isAsking = false;
  #compared;
  /** @type {((design: Design) => void) | null} */
  #waiting = null;

  task = new Task((reply, key) => this.#take(reply, key), { onFailure: () => this.#take(null, this.#asked) });

  /** With the tuned and typed numbers. */
  get bag() {
    return finishedBag(this.reply.bag, bags.current.state);
  }

  /** What a setting is when left out: the compared bag's size, with every letter. */
  get usual() {
    const { tiles, blanks } = this.#compared ? totals(this.#compared) : info.defaults.design;
    return { ...info.defaults.design, tiles: Math.max(tiles, this.#compared?.tiles.length ?? 0), blanks, min_count: 1 };
  }

  /** One request at a time, so that a moving slider sees answers and does not only overtake them. */
  async refresh() {
    const request = this.#request();
    if (this.#isAsking || this.#asked === (this.#asked = JSON.stringify(request))) return;
    this.#isAsking = true;
    await Promise.race([this.task.run("bag/design", request, this.#asked), new Promise((go) => setTimeout(go, PATIENCE_MS))]);
    this.#isAsking = false;
    this.refresh();
  }

  /** Runs an action on the bag of the settings as they are, once it has come; never on an older one. */
  whenReady(action) {
    this.#waiting = action;
    if (this.#answered !== JSON.stringify(this.#request())) return;
    this.#waiting = null;
    if (this.reply) action(this);
  }

  #request() {
    const [{ settings, compare }, { tiles, blanks, min_count }] = [bags.current.state, this.usual];
    return { words: wordsOf("bag"), settings: { tiles, blanks, min_count, ...given(settings) }, compare };
  }

  #take(reply, key) {
    const before = JSON.stringify(this.#request());
    if (reply) this.#compared = reply.compared;
    // A first answer only tells the compared bag's size, by which the bag is then designed.
    if (before !== JSON.stringify(this.#request())) return this.refresh();
    [this.reply, this.#answered] = [reply, key];
    if (this.#waiting) this.whenReady(this.#waiting);
    announce();
  }
}
