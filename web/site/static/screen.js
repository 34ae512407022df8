// The canvas: its grid of cells, the marks that the module makes on it, and the mouse.

import { element } from "./host.js";

/** A cell's width, as a share of the font's size. */
const ADVANCE = 0.602;
/** In CSS pixels: below this a grid of 80x24 gives way to 60x20, and above this there are more cells. */
const NARROWEST = 7;
const WIDEST = 16;

const canvas = element("canvas", HTMLCanvasElement);
const selectable = element("#selectable", HTMLElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** In the display's own pixels. A cell is twice as high as it is wide. */
export const grid = { columns: 80, rows: 24, width: 8, left: 0, top: 0, scale: 1, isBlank: true };
let lastColour = -1;
let lastBold = false;

/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {number} colour */
function fillWith(colour) {
  if (colour !== lastColour) {
    context.fillStyle = css(colour);
    lastColour = colour;
  }
}

/** @param {boolean} isBold */
function setFont(isBold) {
  context.font = `${isBold ? "bold " : ""}${grid.width / ADVANCE}px Diskette, monospace`;
  lastBold = isBold;
}

/** @type {(x: number, y: number, width: number, height: number, colour: number, opacity: number) => void} */
export function fillRect(x, y, width, height, colour, opacity) {
  fillWith(colour);
  context.globalAlpha = opacity;
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
}

/** @type {(text: string, x: number, y: number, width: number, colour: number, isBold: boolean) => void} */
export function drawText(text, x, y, width, colour, isBold) {
  fillWith(colour);
  if (isBold !== lastBold) {
    setFont(isBold);
  }
  context.fillText(text, x + width / 2, y + Math.round(grid.width * 1.56), width + 1);
}

/** @type {(within: Uint32Array, lines: Float64Array) => void} */
export function drawLines(within, lines) {
  context.save();
  context.beginPath();
  for (let at = 0; at < within.length; at += 4) {
    context.rect(within[at], within[at + 1], within[at + 2], within[at + 3]);
  }
  context.clip();
  context.lineCap = "round";
  for (let at = 0; at < lines.length; at += 6) {
    const [fromX, fromY, toX, toY, width, colour] = lines.subarray(at, at + 6);
    context.lineWidth = Math.max(width, 1);
    context.strokeStyle = css(colour);
    context.beginPath();
    context.moveTo(fromX, fromY);
    // A line of no length would be dropped, and is meant as a disc.
    context.lineTo(toX + 0.01, toY);
    context.stroke();
  }
  context.restore();
}

/** Fits the grid to the canvas, with a whole number of the display's pixels to a cell. */
export function measure() {
  const box = canvas.getBoundingClientRect();
  const scale = devicePixelRatio;
  const width = Math.round(box.right * scale) - Math.round(box.left * scale);
  const height = Math.round(box.bottom * scale) - Math.round(box.top * scale);
  let cell = Math.min(width / 80, height / 48, WIDEST * scale);
  if (cell < NARROWEST * scale) {
    cell = Math.min(width / 60, height / 40);
  }
  grid.width = Math.max(Math.floor(cell), 2);
  grid.columns = Math.floor(width / grid.width);
  grid.rows = Math.floor(height / grid.width / 2);
  grid.left = (width - grid.columns * grid.width) >> 1;
  grid.top = (height - grid.rows * grid.width * 2) >> 1;
  grid.scale = scale;
  grid.isBlank = true;

  canvas.width = width;
  canvas.height = height;
  lastColour = -1;
  fillRect(0, 0, width, height, 0x0e1020, 1);
  context.translate(grid.left, grid.top);
  context.beginPath();
  context.rect(0, 0, grid.columns * grid.width, grid.rows * grid.width * 2);
  context.clip();
  context.textAlign = "center";
  setFont(false);
}

/**
 * Puts an element's corner on a cell's.
 * @param {HTMLElement} element
 * @param {number} column
 * @param {number} row
 */
export function placeAt(element, column, row) {
  element.style.left = `${(grid.left + column * grid.width) / grid.scale}px`;
  element.style.top = `${(grid.top + row * grid.width * 2) / grid.scale}px`;
}

/**
 * Lays the picture's characters over it, unseen, so that they can be selected.
 * @param {string | undefined} text
 */
export function offerToSelect(text) {
  selectable.hidden = text === undefined;
  if (text === undefined) {
    return;
  }
  if (selectable.textContent !== text) {
    selectable.textContent = text;
  }
  placeAt(selectable, 0, 0);
  selectable.style.fontSize = `${grid.width / grid.scale / ADVANCE}px`;
  selectable.style.lineHeight = `${(grid.width * 2) / grid.scale}px`;
}

/**
 * @param {import("./main.js").Act} act
 * @param {() => void} resized
 */
export function listen(act, resized) {
  new ResizeObserver(resized).observe(canvas);
  canvas.addEventListener("contextrestored", resized);
  // Moving to a display of another density changes no size.
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", resized, { once: true });
    query.addEventListener("change", watchDensity, { once: true });
  };
  watchDensity();

  const screen = element("#screen", HTMLElement);
  screen.addEventListener("click", (event) => {
    const box = canvas.getBoundingClientRect();
    const column = ((event.clientX - box.left) * grid.scale - grid.left) / grid.width;
    const row = ((event.clientY - box.top) * grid.scale - grid.top) / grid.width / 2;
    if (column >= 0 && row >= 0 && !String(getSelection())) {
      act((app) => app.click(Math.floor(column), Math.floor(row)));
    }
  });
  let turned = 0;
  const onWheel = (/** @type {WheelEvent} */ event) => {
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 50 : event.deltaY;
    // With Ctrl it zooms the page.
    const notch = event.ctrlKey ? 0 : Math.sign(Math.trunc(turned));
    turned %= 1;
    if (notch) {
      act((app) => app.scroll(notch));
    }
  };
  screen.addEventListener("wheel", onWheel, { passive: true });
}
