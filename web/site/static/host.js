// What the module asks of the browser: clocks, chance, the clipboard, downloads and sound.

export const elapsed = () => performance.now();
export const since1970 = () => Date.now();
export const entropy = () => crypto.getRandomValues(new BigUint64Array(1))[0];

/** @param {number} moment */
export const minutesBehindUtc = (moment) => new Date(moment).getTimezoneOffset();

export let lastPanic = "";

/** @param {string} message */
export function notePanic(message) {
  lastPanic = message;
}

/** @param {string} text */
export function copy(text) {
  // If the browser refuses, the text is still on the page to select.
  navigator.clipboard?.writeText(text).catch(() => {});
}

/**
 * @param {string} name
 * @param {Uint8Array} contents
 */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents.slice()], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function playSamples(samples, rate) {
  audio ??= new AudioContext();
  // Until the player has pressed something it may not start, and sounds would pile up.
  if (audio.state !== "running" && !navigator.userActivation?.hasBeenActive) {
    return;
  }
  void audio.resume();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** The site's own folder. Saves and locks are named after it, so that two sites on one host never meet. */
export const site = new URL(".", location.href);

/**
 * The element that a selector finds in our own page.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}
