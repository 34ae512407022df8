// Sharing one database between tabs.
//
// A session's storage and locks answer at once, and the browser's do not. So tabs take turns: the one
// whose turn it is has read all that the others saved, knows which slots they hold, and keeps the
// turn until another asks for it. A lone tab never waits.

import * as files from "./files.js";
import { element, site } from "./host.js";

const TURN = `diskette ${site.pathname}`;
const SLOT = `${TURN} holds `;
const RETRY = 2000;
const BLOCKED = "This browser will not let the page store anything, so games last only until it is closed. Export any that you want to keep.";
const FULL = "The browser's storage is full or failing. Play goes on, and is saved as soon as it can be. Keep this page open, or export your game.";

const others = new BroadcastChannel(TURN);
/** @type {(() => void)[]} */
const waiting = [];
/** @type {Map<string, {granted: Promise<void>, release: () => void}>} The Web Locks of our slots. */
const held = new Map();
let hasTurn = false;
/** @type {(() => void) | undefined} Ends the turn that we have, or have asked for. */
let endTurn;
let isPrivate = false;
let retry = 0;

others.onmessage = () => endTurn?.();

/**
 * Does some work on the files: at once if it is this tab's turn, and otherwise when it is.
 * @param {() => void} work
 */
export function inTurn(work) {
  if (hasTurn || isPrivate) {
    work();
    void settle();
    return;
  }
  waiting.push(work);
  if (!endTurn) {
    void takeTurn();
  }
}

/** A hidden tab may be frozen, and must not keep the others waiting. */
export function giveUpTurn() {
  endTurn?.();
}

async function takeTurn() {
  const ended = new Promise((resolve) => (endTurn = () => resolve(undefined)));
  others.postMessage("my turn");
  try {
    await navigator.locks.request(TURN, async () => {
      await Promise.all([catchUp(), learnLocks()]);
      hasTurn = true;
      waiting.splice(0).forEach(inTurn);
      if (!document.hidden) {
        await ended;
      }
      hasTurn = false;
      await settle();
      await Promise.all([...held.values()].map((lock) => lock.granted));
    });
  } catch (error) {
    console.warn(error);
    isPrivate = true;
    tell(BLOCKED);
  }
  endTurn = undefined;
  waiting.splice(0).forEach(inTurn);
}

async function catchUp() {
  try {
    await files.catchUp();
  } catch (error) {
    // Once the files have been read, this is for the next commit to report.
    if (!files.hasDatabase()) {
      throw error;
    }
  }
}

async function learnLocks() {
  for (const { name = "" } of (await navigator.locks.query()).held ?? []) {
    const path = name.slice(SLOT.length);
    if (name.startsWith(SLOT) && !held.has(path) && !files.locks.theirs.has(path)) {
      files.locks.theirs.add(path);
      // This is granted when the other tab lets go, closes or crashes.
      void navigator.locks.request(name, () => files.locks.theirs.delete(path));
    }
  }
}

/** Holds a Web Lock for each open slot, saves, and only then lets go of the slots that were closed. */
async function settle() {
  if (isPrivate) {
    return;
  }
  for (const path of files.locks.ours) {
    if (!held.has(path)) {
      hold(path);
    }
  }
  if (!files.isSaved() && !(await save())) {
    return;
  }
  for (const [path, lock] of held) {
    if (!files.locks.ours.has(path) && files.isSaved()) {
      lock.release();
      held.delete(path);
    }
  }
}

/** @param {string} path */
function hold(path) {
  const lock = { granted: Promise.resolve(), release() {} };
  const released = new Promise((resolve) => (lock.release = () => resolve(undefined)));
  lock.granted = new Promise((granted) => {
    void navigator.locks.request(SLOT + path, () => {
      granted();
      return released;
    });
  });
  held.set(path, lock);
}

/** Says whether all is saved. After a failure it is tried only now and then. */
async function save() {
  if (retry) {
    return false;
  }
  try {
    await files.save();
    tell("");
    return true;
  } catch {
    tell(FULL);
    retry ||= setTimeout(() => inTurn(() => (retry = 0)), RETRY);
    return false;
  }
}

/** @param {string} trouble */
function tell(trouble) {
  const alert = element("#alert", HTMLElement);
  if (alert.textContent !== trouble) {
    alert.textContent = trouble;
  }
}
