// The text view: the line mode as a page. Whatever a game says goes in as text, never as markup.

import { element } from "./host.js";

const MOST_TURNS = 200;
const log = element("#log", HTMLElement);
const sketch = element("#sketch", HTMLElement);
const input = element("#command", HTMLInputElement);
const rows = [element("#choices", HTMLElement), element("#general", HTMLElement)];
/** @type {string[]} */
const typed = [];
let recalled = 0;
/** @type {string | undefined} The command that the next answer is to. */
let asked;

export function clear() {
  log.replaceChildren();
}

export function focus() {
  if (!matchMedia("(pointer: coarse)").matches) {
    input.focus();
  }
}

/**
 * @param {string} text
 * @param {string} kind
 */
function paragraph(text, kind) {
  const element = document.createElement("p");
  element.textContent = text;
  element.className = kind;
  return element;
}

/** Brings all of the last answer into view, or its start if it is too long for that. */
function scrollToAnswer() {
  const answer = log.lastElementChild;
  if (answer instanceof HTMLElement) {
    // With the keyboard up there may not be room for both.
    sketch.hidden = false;
    sketch.hidden = document.body.classList.contains("short") && answer.offsetHeight > log.clientHeight;
    log.scrollTop = answer.offsetTop;
  }
}

/** @param {import("./main.js").News} news */
export function show({ said, offers, sketch: drawing }) {
  if (said.length === 0 && asked === undefined) {
    return;
  }
  // A command and its answer are added as one, so that a screen reader says them together.
  const turn = document.createElement("div");
  if (asked !== undefined) {
    turn.append(paragraph(`> ${asked}`, "command"));
    asked = undefined;
  }
  for (const { text, isWarning } of said) {
    for (const line of text.split("\n").filter(Boolean)) {
      turn.append(paragraph(line, isWarning ? "warning" : ""));
    }
  }
  log.append(turn);
  if (log.children.length > MOST_TURNS) {
    log.firstElementChild?.remove();
  }
  sketch.textContent = drawing;
  rows.forEach((row, isGeneral) => fill(row, offers.filter((offer) => offer.isGeneral === Boolean(isGeneral))));
  scrollToAnswer();
}

/**
 * Reuses the buttons that are there, so that the one with the focus keeps it.
 * @param {HTMLElement} row
 * @param {import("./main.js").Offer[]} offers
 */
function fill(row, offers) {
  for (const [place, { label, input }] of offers.entries()) {
    const button = row.children[place] ?? row.appendChild(document.createElement("button"));
    button.textContent = label;
    button.setAttribute("value", input);
  }
  for (const spare of [...row.children].slice(offers.length)) {
    if (spare === document.activeElement) {
      focus();
    }
    spare.remove();
  }
  row.scrollTo(0, 0);
}

/** @param {import("./main.js").Act} act */
export function listen(act) {
  const send = (/** @type {string} */ line) =>
    act((app) => {
      asked = line;
      app.line(line);
    });
  element("form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    recalled = typed.push(input.value);
    send(input.value);
    input.value = "";
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step && !event.isComposing) {
      event.preventDefault();
      recalled = Math.min(Math.max(recalled + step, 0), typed.length);
      input.value = typed[recalled] ?? "";
    }
  });
  for (const row of rows) {
    row.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && send(target.value));
  }
  new ResizeObserver(scrollToAnswer).observe(element("#text-view", HTMLElement));
}
