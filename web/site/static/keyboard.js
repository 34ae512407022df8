// Keys, pastes and input methods on the screen. An unseen text area has the focus and takes the text.

import { element } from "./host.js";
import { placeAt } from "./screen.js";

const keys = element("#keys", HTMLTextAreaElement);
const isMac = navigator.userAgent.includes("Mac");
/** @type {string[]} The places of the keys that do something with Alt now. */
let shortcuts = [];
const isTouch = matchMedia("(pointer: coarse)");

/** Takes the focus. On a touch screen that would raise the keyboard, so it waits to be asked. */
export function focus() {
  if (!isTouch.matches) {
    keys.focus({ preventScroll: true });
  } else if (document.activeElement instanceof HTMLButtonElement) {
    document.activeElement.blur();
  }
}

export function raiseKeyboard() {
  keys.readOnly = false;
  keys.focus({ preventScroll: true });
}

/** @param {import("./main.js").News} news */
export function show({ isTyping, cursor, offers }) {
  const names = ["Alt-p", "Alt-r", ...offers.map((offer) => offer.input)];
  shortcuts = names.filter((name) => name.startsWith("Alt-")).map((name) => `Key${name.slice(4).toUpperCase()}`);
  // Outside a prompt, an input method would swallow the hotkeys.
  keys.readOnly = !isTyping && !isTouch.matches;
  placeAt(keys, cursor?.[0] ?? 0, cursor?.[1] ?? 0);
}

/** @param {Event} event */
function isForTheScreen({ target }) {
  return !element("#screen-view", HTMLElement).hidden && !(target instanceof HTMLButtonElement);
}

/**
 * @param {import("./main.js").Act} act
 * @param {(name: string, place: string, alt: boolean, shift: boolean) => boolean} takes
 */
export function listen(act, takes) {
  addEventListener("keydown", (event) => {
    const { key, code, shiftKey, repeat } = event;
    // Windows reports AltGr as Ctrl and Alt. At a prompt on a Mac, Option types too, if it does nothing else.
    const isAltGr = event.getModifierState("AltGraph") && !isMac;
    const alt = event.altKey && !isAltGr && (!isMac || keys.readOnly || shortcuts.includes(code));
    const isTheBrowsers = event.metaKey || (event.ctrlKey && !isAltGr);
    if (isForTheScreen(event) && !isTheBrowsers && !event.isComposing && takes(key, code, alt, shiftKey)) {
      event.preventDefault();
      focus();
      act((app) => app.keyDown(key, code, alt, shiftKey, repeat));
    }
  });
  addEventListener("keyup", ({ code }) => act((app) => app.keyUp(code)));
  addEventListener("paste", (event) => {
    if (isForTheScreen(event)) {
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain") ?? "";
      act((app) => app.paste(text));
    }
  });

  const takeText = () => {
    const text = keys.value;
    keys.value = "";
    keys.classList.remove("composing");
    act((app) => app.typeText(text));
  };
  keys.addEventListener("compositionstart", () => keys.classList.add("composing"));
  keys.addEventListener("compositionend", takeText);
  keys.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) {
      takeText();
    }
  });
  // Clicking the picture must not take the focus away from the keys.
  element("canvas", HTMLCanvasElement).addEventListener("mousedown", (event) => {
    event.preventDefault();
    focus();
  });
}
