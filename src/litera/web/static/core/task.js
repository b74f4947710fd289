// One place on the page where work is asked for, with its progress, its Cancel and its error.

import { ApiError, call, follow } from "./api.js";
import { button, fill, h } from "./dom.js";
import { callout } from "./figures.js";
import { withFiles } from "./files.js";
import { t } from "./i18n.js";
import { stored } from "./store.js";

// Asking again would only bring the same answer, unless chance had a part in it.
const FINAL = ["bad_input", "over_limit", "no_result", "missing_extra", "unreadable"];

export class Task {
  /** @type {AbortController | undefined} */
  #running;
  /** @type {(() => void) | undefined} */
  #again;
  #jobId;

  /**
   * `onResult(result, context)` gets what the latest request brings, and `onFailure()` hears that
   * it brought nothing. With a `name`, a job is picked up again by `resume` after a reload.
   * `onPartial` gets what a running job has found so far, at every look.
   * @param {(result: any, context: any) => unknown} onResult
   * @param {{name?: string, onFailure?: (error: ApiError) => void, onPartial?: (found: any) => void}} options
   */
  constructor(onResult, { name, onFailure, onPartial } = {}) {
    this.onResult = onResult;
    this.onFailure = onFailure;
    this.onPartial = onPartial;
    this.saved = name ? stored(`task.${name}`, { job: null }) : { job: null };
    this.stage = h("span.stage");
    this.bar = h("progress", { "aria-label": t("Working") });
    const cancel = button(".link", () => this.#fail(new ApiError({ code: "cancelled" })), t("Cancel"));
    this.progress = h("div.progress", { hidden: true }, this.stage, this.bar, cancel);
    this.error = h("div.task-error", { role: "alert" });
    this.root = h("div.task", this.progress, this.error);
  }

  /** Replaces whatever this task was doing. `context` is plain JSON, and comes with the result. */
  run(path, body, context) {
    this.#again = () => this.run(path, body, context);
    return this.#watch((watcher) => withFiles(() => call(path, body, watcher)), context);
  }

  /** `run`, unless a job with this very `key` for its context was left running by a reload. */
  runOrResume(path, body, key) {
    if (this.#running || this.saved.job?.context !== key) return this.run(path, body, key);
    this.#again = () => this.run(path, body, key);
    this.resume();
  }

  /** `run` for work that is not one route, such as an upload. */
  perform(work) {
    this.#again = () => this.perform(work);
    return this.#watch((watcher) => withFiles(() => work(watcher)));
  }

  /** Goes on watching the job that ran before a reload. Says whether there was one. */
  resume() {
    const { id, context } = this.saved.job ?? {};
    if (id) this.#watch((watcher) => follow({ id, state: "running" }, watcher), context);
    return Boolean(id);
  }

  stop() {
    this.#running?.abort();
    this.#settle();
    fill(this.error);
  }

  async #watch(work, context) {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const onProgress = (job) => {
      if (this.#jobId !== job.id) this.saved.job = { id: (this.#jobId = job.id), context };
      this.#show(job);
      if (job.partial) this.onPartial?.(job.partial);
    };
    try {
      const result = await work({ signal, onProgress });
      if (signal.aborted) return;
      await this.onResult(result, context);
      if (!signal.aborted) this.stop();
    } catch (error) {
      if (!signal.aborted) this.#fail(error instanceof ApiError ? error : new ApiError({ code: "internal" }));
      if (!(error instanceof ApiError)) throw error;
    }
  }

  #show({ stage, done, total }) {
    fill(this.error);
    this.progress.hidden = false;
    this.stage.textContent = stage || t("Working");
    if (total && done) this.bar.value = done / total;
    else this.bar.removeAttribute("value");
  }

  #settle() {
    // Another tab may have started a job of its own.
    if (this.#jobId && this.saved.job?.id === this.#jobId) this.saved.job = null;
    this.progress.hidden = true;
  }

  #fail(error) {
    const hadFocus = this.progress.contains(document.activeElement);
    this.stop();
    const isFinal = FINAL.includes(error.code) && error.reason !== "attempts_spent";
    const retry = this.#again && !isFinal && button(".link", this.#again, t("Try again"));
    const tone = ["cancelled", "no_result"].includes(error.code) ? "" : "bad";
    fill(this.error, callout(tone, error.message, retry));
    if (hadFocus && retry) retry.focus();
    this.onFailure?.(error);
  }
}
