// The driver: opens a session, passes it events and time, and shows what it has to show.

import * as files from "./files.js";
import * as gamepad from "./gamepad.js";
import * as host from "./host.js";
import * as keyboard from "./keyboard.js";
import * as offline from "./offline.js";
import * as screen from "./screen.js";
import { giveUpTurn, inTurn } from "./tabs.js";
import * as text from "./text.js";
import * as touch from "./touch.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {(work: (app: App) => void) => void} Act */
/** @typedef {{label: string, input: string, isGeneral: boolean}} Offer */
/** @typedef {{game: string, slot: string | null, code?: string}} Place What an entry of the history holds. */
/**
 * @typedef {object} News
 * @property {{text: string, isWarning: boolean}[]} said
 * @property {boolean} wantsFile
 * @property {boolean} hasQuit
 * @property {number | null} wait Milliseconds until the next tick.
 * @property {boolean} isTyping
 * @property {boolean} isSelectable
 * @property {[number, number] | null} cursor
 * @property {Offer[]} offers
 * @property {string} sketch
 * @property {Place | null} playing
 */

const { element } = host;
/** No file that a session takes is larger. It is given one byte more, and words the refusal. */
const LARGEST_FILE = 64 * 1024 * 1024;
const isUprightPhone = matchMedia("(pointer: coarse) and (max-width: 599px)");

/** @type {typeof import("./app.js")} */
let module;
let modules = 0;
/** @type {App | undefined} */
let app;
let isText = false;
let timer = 0;
/** @type {string | undefined} The code that opened the session, until the history has it. */
let openedCode;
let isGoingBack = false;
let hasAskedToPersist = false;

/** Starts a copy of the module. One that has panicked cannot be used again. */
async function load() {
  module = await import(modules++ ? `./app.js?${modules}` : "./app.js");
  await module.default({ module_or_path: "app.wasm" });
}

/** @type {Act} */
function act(work) {
  guarded(() => {
    if (app) {
      work(app);
      show(app);
    }
  });
}

/** @param {() => void} work */
function guarded(work) {
  inTurn(() => {
    try {
      work();
    } catch (error) {
      void recover(error);
    }
  });
}

/** @param {unknown} error */
async function recover(error) {
  const why = host.lastPanic || String(error);
  const wasAtTheMenu = !app && !history.state && !openedCode;
  app = undefined;
  host.notePanic("");
  files.locks.ours.clear();
  if (wasAtTheMenu) {
    element("#alert", HTMLElement).textContent = `The menu cannot be opened: ${why}`;
    return;
  }
  await load();
  open(null, `The game stopped with a bug (${why.replace("\n", " ")}). The last good save is intact.`);
}

/**
 * Ends any session, which saves it, and opens another in the view that is called for.
 * @param {Partial<Place> | null} place
 * @param {string} [warning]
 */
function open(place, warning) {
  guarded(() => {
    app?.free();
    app = undefined;
    const view = new URLSearchParams(location.search).get("view");
    isText = view ? view === "text" : isUprightPhone.matches;
    element("#text-view", HTMLElement).hidden = !isText;
    element("#screen-view", HTMLElement).hidden = isText;
    element("#full", HTMLElement).hidden = isText || !document.fullscreenEnabled;
    element("#view", HTMLElement).textContent = isText ? "Screen" : "Text view";
    document.body.classList.toggle("on-screen", !isText);
    text.clear();
    screen.measure();
    (isText ? text : keyboard).focus();

    openedCode = place?.code;
    app = new module.App(isText, host.site.href, place?.code, place?.game, place?.slot);
    if (warning) {
      app.warn(warning);
    }
    show(app);
  });
}

/** Opens the code in the address, or else what this entry of the history holds. */
function openFromAddress() {
  const code = location.hash.slice(1);
  if (!code) {
    return open(history.state);
  }
  // Left there, it would deal another game at each reload.
  history.replaceState(null, "", location.pathname + location.search);
  open({ code: code.replace(/%(20|0a|0d)/gi, " ") });
}

/** @param {App} app */
function show(app) {
  const { grid } = screen;
  if (!isText) {
    app.paint(grid.columns, grid.rows, grid.width, grid.isBlank);
    grid.isBlank = false;
  }
  /** @type {News} */
  const news = JSON.parse(app.news());
  if (isText) {
    text.show(news);
  } else {
    [keyboard, touch, gamepad].forEach((part) => part.show(news));
    screen.offerToSelect(news.isSelectable ? app.text() : undefined);
  }
  clearTimeout(timer);
  if (news.hasQuit) {
    return open(null, "Everything is saved. Close the page whenever you like.");
  }
  if (news.wait !== null && !document.hidden) {
    timer = setTimeout(() => act((app) => app.tick()), Math.ceil(news.wait));
  }
  if (news.wantsFile) {
    pickFile();
  }
  if (news.playing?.slot && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  keepInHistory(news.playing);
}

/**
 * A game has an entry of its own, so that Back leaves it and a reload comes back to it.
 * @param {Place | null} playing
 */
function keepInHistory(playing) {
  /** @type {Place | null} */
  const entry = history.state;
  if (isGoingBack) {
    return;
  }
  if (!playing && entry) {
    isGoingBack = true;
    history.back();
  } else if (playing && !entry) {
    history.pushState({ ...playing, code: playing.slot ? undefined : openedCode }, "");
  } else if (playing && (playing.game !== entry?.game || playing.slot !== entry.slot)) {
    history.replaceState(playing, "");
  }
  openedCode = undefined;
}

function pickFile() {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = async () => {
    for (const file of picker.files ?? []) {
      const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
      act((app) => app.file(file.name, bytes));
    }
  };
  picker.oncancel = () => act((app) => isText || app.buttonDown("Esc"));
  picker.click();
}

function fitToKeyboard() {
  if (visualViewport && visualViewport.scale < 1.01) {
    document.body.style.setProperty("--top", `${visualViewport.offsetTop}px`);
    document.body.style.setProperty("--height", `${visualViewport.height}px`);
    const isTyping = document.activeElement instanceof HTMLInputElement;
    document.body.classList.toggle("short", isTyping && visualViewport.height < 560);
  }
}

function putAway() {
  act((app) => {
    app.loseFocus();
    app.flush();
  });
  giveUpTurn();
}

function listen() {
  screen.listen(act, () => act(() => screen.measure()));
  keyboard.listen(act, (...key) => Boolean(app) && module.App.takes(...key));
  [touch, gamepad, text].forEach((part) => part.listen(act));
  addEventListener("popstate", () => {
    if (isGoingBack) {
      isGoingBack = false;
      act(() => {});
    } else {
      openFromAddress();
    }
  });
  addEventListener("blur", () => act((app) => app.loseFocus()));
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", () => (document.hidden ? putAway() : act((app) => app.resume())));
  isUprightPhone.addEventListener("change", () => open(history.state));
  visualViewport?.addEventListener("resize", fitToKeyboard);
  visualViewport?.addEventListener("scroll", fitToKeyboard);
  element("#view", HTMLElement).addEventListener("click", () => {
    history.replaceState(history.state, "", `?view=${isText ? "screen" : "text"}`);
    open(history.state);
  });
  element("#full", HTMLElement).addEventListener("click", () => {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => {});
    keyboard.focus();
  });
}

try {
  await Promise.all([load(), document.fonts.load("16px Diskette")]);
  // Only now, since a worker that is still answering requests does not give way.
  await offline.takeUpdate();
  listen();
  openFromAddress();
  offline.keep();
} catch (error) {
  element("#alert", HTMLElement).textContent = `The games could not be loaded: ${error}`;
}
