// The files as the module sees them: all in memory, with a note of what the database still lacks.

import { commit, joined, readChanged } from "./database.js";

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Map<string, import("./database.js").Change>} */
let unsaved = new Map();
/** @type {Promise<void> | undefined} */
let saving;
/** Whether the files were ever read. Until then a write could land on a game that we cannot see. */
let isLoaded = false;

/** The locks that this tab's session holds, and those that other tabs do. */
export const locks = { ours: /** @type {Set<string>} */ (new Set()), theirs: /** @type {Set<string>} */ (new Set()) };

/** @param {string} path */
export const size = (path) => files.get(path)?.length;

/**
 * @param {string} path
 * @param {number} start
 * @param {number} end
 */
export const read = (path, start, end) => files.get(path)?.subarray(start, end);

/**
 * @param {string} path
 * @param {Uint8Array} view Part of the module's memory, which will not last.
 */
export function write(path, view) {
  const bytes = view.slice();
  files.set(path, bytes);
  unsaved.set(path, { bytes, isAddition: false });
}

/**
 * @param {string} path
 * @param {Uint8Array} view
 */
export function append(path, view) {
  files.set(path, joined([files.get(path) ?? new Uint8Array(), view]));
  note(path, { bytes: view.slice(), isAddition: true });
}

/** @param {string} path */
export function remove(path) {
  if (!files.delete(path)) {
    return false;
  }
  unsaved.set(path, { bytes: undefined, isAddition: false });
  return true;
}

/** @param {string} folder */
export function list(folder) {
  const prefix = folder && `${folder}/`;
  const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
  return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
}

/** @param {string} path */
export function lock(path) {
  if (locks.ours.has(path) || locks.theirs.has(path)) {
    return false;
  }
  locks.ours.add(path);
  return true;
}

/** @param {string} path */
export function unlock(path) {
  locks.ours.delete(path);
}

/**
 * Puts a change after any that is waiting for the same file.
 * @param {string} path
 * @param {import("./database.js").Change} change
 */
function note(path, change) {
  const earlier = unsaved.get(path);
  if (earlier && change.isAddition && change.bytes) {
    unsaved.set(path, { ...earlier, bytes: joined([earlier.bytes ?? new Uint8Array(), change.bytes]) });
  } else {
    unsaved.set(path, change);
  }
}

export const isSaved = () => unsaved.size === 0 && !saving;
export const hasDatabase = () => isLoaded;

/** Takes in what other tabs have saved. Whatever this one has still to save stays on top of it. */
export async function catchUp() {
  for (const { path, bytes } of await readChanged()) {
    const own = unsaved.get(path);
    if (own?.isAddition && own.bytes) {
      files.set(path, joined([bytes ?? new Uint8Array(), own.bytes]));
    } else if (!own && bytes) {
      files.set(path, bytes);
    } else if (!own) {
      files.delete(path);
    }
  }
  isLoaded = true;
}

/** Commits all that has changed. If that fails, the changes are kept for the next try. */
export function save() {
  saving ??= commitAll().finally(() => (saving = undefined));
  return saving;
}

async function commitAll() {
  while (unsaved.size > 0) {
    const changes = unsaved;
    unsaved = new Map();
    try {
      await commit(changes);
    } catch (error) {
      const later = unsaved;
      unsaved = changes;
      later.forEach((change, path) => note(path, change));
      throw error;
    }
  }
}
