// Talking to the server.

import { lang, t } from "./i18n.js";

// What only the page can know, and what the server words for a program that holds ids.
const OWN_MESSAGES = {
  offline: t("The server does not answer. Is litera serve still running?"),
  cancelled: t("Cancelled."),
  unreadable: t("This is not a file that can be read."),
  unknown_job: t("The server was restarted, and the work was lost."),
  unknown_file: t("The file is no longer kept: add it again."),
  internal: t("Litera failed: its terminal has the details."),
};

export class ApiError extends Error {
  /** @param {{code: string, message?: string, details?: Record<string, unknown>}} problem */
  constructor({ code, message, details = {} }) {
    super(OWN_MESSAGES[code] ?? message);
    this.code = code;
    this.details = details;
  }
}

/** `body` is a Blob, or anything else to send as JSON. Returns the successful response. */
export async function send(method, path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = { Prefer: "respond-async", "Litera-Page": lang, ...(isJson && { "Content-Type": "application/json" }) };
  const request = { method, headers, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new ApiError({ code: "offline" });
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: { code: "internal" } }));
  throw new ApiError(refusal.error);
}

/** The result of a route, whether that comes at once or through a job. */
export async function call(path, body, watcher) {
  const response = await send("POST", path, body);
  const reply = await response.json();
  return response.status === 202 ? follow(reply, watcher) : reply;
}

/** Waits for a job's result, and cancels the job once `signal` is aborted. */
export async function follow(job, { signal, onProgress }) {
  while (job.state === "running") {
    if (!signal.aborted) onProgress(job);
    const [method, query] = signal.aborted ? ["DELETE", ""] : ["GET", "?wait=0.2"];
    job = await (await send(method, `jobs/${job.id}${query}`)).json();
  }
  if (job.state === "done") return job.result;
  throw new ApiError(job.error ?? { code: "cancelled" });
}

/** The library's defaults and choices, and the server's limits. */
export const info = await (await send("GET", "info")).json();
