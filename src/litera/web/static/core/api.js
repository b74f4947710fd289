// Talking to the server.

import { lang, t } from "./i18n.js";

// What only the page can know, and what the server words for a program that holds ids.
const OWN_MESSAGES = {
  offline: t("The server does not answer. Is litera serve still running?"),
  cancelled: t("Cancelled."),
  server_stopped: t("The server was stopped, and the work with it. Start litera serve again."),
  unreadable: t("This is not a file that can be read."),
  unknown_job: t("The server was restarted, and the work was lost."),
  unknown_file: t("The file is no longer kept: add it again."),
  internal: t("Litera failed: its terminal has the details."),
};

const RETRY_MS = 500;

export class ApiError extends Error {
  /** @param {{code: string, reason?: string, message?: string, details?: Record<string, any>}} problem */
  constructor({ code, reason, message, details = {} }) {
    super(OWN_MESSAGES[code] ?? message);
    this.code = code;
    this.reason = reason;
    this.details = details;
  }
}

/** `body` is a Blob, or anything else to send as JSON. Returns the successful response. */
export async function send(method, path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = { Prefer: "respond-async", "Litera-Page": lang, ...(isJson && { "Content-Type": "application/json" }) };
  const request = { method, headers, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(`/api/${path}`, request).catch(offline);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: { code: "internal" } }));
  throw new ApiError(refusal.error);
}

/** The result of a route, whether that comes at once or through a job. */
export async function call(path, body, watcher) {
  const response = await send("POST", path, body);
  const reply = await bodyOf(response);
  return response.status === 202 ? follow(reply, watcher) : reply;
}

/**
 * Waits for a job's result, and cancels the job once `signal` is aborted. A poll that gets no answer
 * says nothing about the job: the network may be back in a moment, or the page may be reloading.
 */
export async function follow(job, { signal, onProgress }) {
  while (job.state === "running") {
    if (!signal.aborted) onProgress(job);
    const [method, query] = signal.aborted ? ["DELETE", ""] : ["GET", "?wait=0.2"];
    try {
      job = await send(method, `jobs/${job.id}${query}`).then(bodyOf);
    } catch (error) {
      if (signal.aborted || !(error instanceof ApiError && error.code === "offline")) throw error;
      job = { ...job, stage: error.message, total: 0 };
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
  if (job.state === "done") return { ...job.result, ...(job.said && { said: job.said }) };
  throw new ApiError(job.error ?? { code: "cancelled" });
}

/** @returns {never} */
function offline() {
  throw new ApiError({ code: "offline" });
}

function bodyOf(response) {
  return response.json().catch(offline);
}

/** The library's defaults and choices, and the server's limits. */
export const info = await (await send("GET", "info")).json();
