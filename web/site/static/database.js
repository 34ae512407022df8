// Files in IndexedDB. Each is a run of pages, so that adding to a long one rewrites only its end, and
// has a revision, so that a tab can tell which ones another has changed.

import { site } from "./host.js";

const PAGE = 64 * 1024;

/** @typedef {{path: string, page: number, bytes: Uint8Array}} Page */
/** @typedef {{bytes: Uint8Array | undefined, isAddition: boolean}} Change A file without bytes is removed. */

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Map<string, number>} The revision of each file as this tab last saw it. */
let seen = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Uint8Array[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @param {string} path */
const pagesOf = (path) => IDBKeyRange.bound([path, 0], [path, Infinity]);

async function open() {
  const request = indexedDB.open(`diskette ${site.pathname}`, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("pages", { keyPath: ["path", "page"] });
    request.result.createObjectStore("revisions", { keyPath: "path" });
  };
  const opened = await answer(request);
  opened.onclose = () => (database = undefined);
  return opened;
}

/** The files that differ from when this tab last looked. One that has gone has no bytes. */
export async function readChanged() {
  database ??= await open();
  const transaction = database.transaction(["pages", "revisions"]);
  /** @type {{path: string, revision: number}[]} */
  const stored = await answer(transaction.objectStore("revisions").getAll());
  const now = new Map(stored.map(({ path, revision }) => [path, revision]));
  const paths = [...new Set([...now.keys(), ...seen.keys()])].filter((path) => now.get(path) !== seen.get(path));
  const ranges = seen.size === 0 ? [null] : paths.map(pagesOf);
  /** @type {Page[][]} */
  const pages = await Promise.all(ranges.map((range) => answer(transaction.objectStore("pages").getAll(range))));
  /** @type {Map<string, Uint8Array[]>} */
  const parts = new Map(paths.map((path) => [path, []]));
  for (const { path, bytes } of pages.flat()) {
    parts.get(path)?.push(bytes);
  }
  seen = now;
  return [...parts].map(([path, own]) => ({ path, bytes: now.has(path) ? joined(own) : undefined }));
}

/**
 * Makes all of these changes, or none.
 * @param {Map<string, Change>} changes
 */
export async function commit(changes) {
  if (!database) {
    throw new Error("The database is not open.");
  }
  const transaction = database.transaction(["pages", "revisions"], "readwrite", { durability: "strict" });
  const pages = transaction.objectStore("pages");
  const revisions = transaction.objectStore("revisions");
  const revision = Math.random();
  for (const [path, { bytes, isAddition }] of changes) {
    if (!isAddition) {
      pages.delete(pagesOf(path));
    }
    if (!bytes) {
      revisions.delete(path);
      continue;
    }
    revisions.put({ path, revision });
    if (isAddition) {
      addTo(pages, path, bytes);
    } else {
      pages.put({ path, page: 0, bytes });
    }
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  for (const [path, { bytes }] of changes) {
    if (bytes) {
      seen.set(path, revision);
    } else {
      seen.delete(path);
    }
  }
}

/**
 * @param {IDBObjectStore} pages
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function addTo(pages, path, bytes) {
  const request = pages.openCursor(pagesOf(path), "prev");
  request.onsuccess = () => {
    /** @type {Page | undefined} */
    const last = request.result?.value;
    if (last && last.bytes.length < PAGE) {
      pages.put({ ...last, bytes: joined([last.bytes, bytes]) });
    } else {
      pages.put({ path, page: last ? last.page + 1 : 0, bytes });
    }
  };
}
