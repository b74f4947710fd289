// The user's files. The server keeps them only in memory, so the browser holds a copy of each.

import { ApiError, info, send } from "./api.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { everything } from "./store.js";

const TABLE = "files";
// Another tab may be about to store the id of a file that it has just kept.
const NEW_FOR_MS = 24 * 3600 * 1000;
let database;

/** Sends a file to the server and keeps it. Returns its `{id, name, size}`. */
export async function upload(file) {
  const { upload_bytes: limit } = info.limits;
  if (file.size > limit) {
    const message = t("The file is over the limit of {megabytes} MB.", { megabytes: limit / 2 ** 20 });
    throw new ApiError({ code: "over_limit", message });
  }
  // A copy, since a File cannot be read again once it has changed on disk.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ApiError({ code: "unreadable" });
  });
  const sent = await post(file.name, bytes);
  await inTable((table) => table.put({ name: sent.name, bytes, at: Date.now() }, sent.id));
  return sent;
}

/** Keeps a file that the server has made. */
export async function keep({ id, name }) {
  const bytes = await (await send("GET", `files/${id}`)).arrayBuffer();
  await inTable((table) => table.put({ name, bytes, at: Date.now() }, id));
}

/** Drops the copies that nothing in the store names, not even a step of undo. */
export async function forgetUnused() {
  const state = Object.values(everything()).join();
  for (const id of (await inTable((table) => table.getAllKeys())) ?? []) {
    const unused = !state.includes(id) && (await inTable((table) => table.get(id)));
    if (unused && !(unused.at > Date.now() - NEW_FOR_MS)) await inTable((table) => table.delete(id));
  }
}

/** Runs `attempt`, and again after sending each file that the server turns out to have lost. */
export async function withFiles(attempt, restored = []) {
  try {
    return await attempt();
  } catch (error) {
    const id = error instanceof ApiError && error.code === "unknown_file" && error.details.id;
    const kept = id && !restored.includes(id) && (await inTable((table) => table.get(id)));
    if (!kept) throw error;
    await post(kept.name, kept.bytes);
    return withFiles(attempt, [...restored, id]);
  }
}

/** The file, once it is sure that the server has it. */
export async function held(file) {
  await withFiles(() => send("GET", `files/${file.id}`));
  return file;
}

export function download({ id, name }) {
  h("a", { href: `/api/files/${id}?${new URLSearchParams({ name })}`, download: name }).click();
}

/** Sends a file to the server, and keeps no copy. */
export async function post(name, bytes) {
  return (await send("POST", `files?name=${encodeURIComponent(name)}`, new Blob([bytes]))).json();
}

async function inTable(makeRequest) {
  try {
    database ??= open();
    const transaction = (await database).transaction(TABLE, "readwrite");
    const request = makeRequest(transaction.objectStore(TABLE));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    // Without storage, a file lasts for as long as the server keeps it.
    return undefined;
  }
}

async function open() {
  const request = indexedDB.open("litera", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  return request.result;
}
