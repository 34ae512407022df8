// On a touch screen: a pad of arrows, and a button for each key on offer.

import { element } from "./host.js";
import { raiseKeyboard } from "./keyboard.js";

const ARROWS = ["↑", "↓", "←", "→"];
/** How many of a page's own keys come before the launcher's. */
const FIRST = 3;
const buttons = element("#buttons", HTMLElement);
/** For this long after the top button changes, a tap was meant for the one before. */
const SETTLING = 350;
let shown = "";
let changedAt = -Infinity;

/** @param {import("./main.js").News} news */
export function show({ offers }) {
  if (shown === JSON.stringify(offers)) {
    return;
  }
  shown = JSON.stringify(offers);
  const own = offers.filter((offer) => !offer.isGeneral && !ARROWS.includes(offer.input));
  const general = offers.filter((offer) => offer.isGeneral).reverse();
  // The page's likeliest keys, then the ways out and back, and then the rest.
  const all = [...own.slice(0, FIRST), { label: "keyboard", input: "" }, ...general, ...own.slice(FIRST)];
  if (buttons.firstElementChild?.textContent !== all[0].label) {
    changedAt = performance.now();
  }
  buttons.replaceChildren(
    ...all.map(({ label, input }) => {
      const button = document.createElement("button");
      button.textContent = label;
      button.dataset.key = input;
      return button;
    }),
  );
  buttons.scrollTop = 0;
}

/** @param {import("./main.js").Act} act */
export function listen(act) {
  buttons.addEventListener("click", ({ target, timeStamp }) => {
    const key = target instanceof HTMLElement ? target.dataset.key : undefined;
    if (key === "") {
      raiseKeyboard();
    } else if (key && timeStamp - changedAt > SETTLING) {
      act((app) => app.buttonDown(key));
      act((app) => app.keyUp(key));
    }
  });

  // A thumb slides over the pad without lifting, and holds two arrows in a corner.
  const pad = element("#pad", HTMLElement);
  /** @type {string[]} */
  let down = [];
  const steer = (/** @type {PointerEvent} */ event) => {
    const now = event.buttons ? arrowsAt(event, pad.getBoundingClientRect()) : [];
    now.filter((key) => !down.includes(key)).forEach((key) => act((app) => app.buttonDown(key)));
    down.filter((key) => !now.includes(key)).forEach((key) => act((app) => app.keyUp(key)));
    down = now;
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    pad.addEventListener(type, steer);
  }
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect} box
 */
function arrowsAt({ clientX, clientY }, box) {
  const across = (clientX - box.left) / box.width - 0.5;
  const down = (clientY - box.top) / box.height - 0.5;
  const least = Math.max(0.1, 0.6 * Math.max(Math.abs(across), Math.abs(down)));
  const pushes = [-down, down, -across, across];
  return ARROWS.filter((_, way) => pushes[way] > least);
}
