// Measures the built site against its targets: `npm run bench`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { host, launch, SITE } from "./support.js";

const percentile = (values, share) => values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Runs in the page: notes when the first letter is drawn, and how long each timer or frame takes. */
function probe() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...all) {
    window.drawnAt ??= new Promise((resolve) => queueMicrotask(() => resolve(performance.now())));
    fillText.apply(this, all);
  };
  window.calls = [];
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name];
    const timed = (call) => () => {
      const start = performance.now();
      call();
      window.calls.push(performance.now() - start);
    };
    window[name] = (call, wait) => schedule(timed(call), wait);
  }
}

const site = await host(SITE);
const browser = await launch();
const starts = [];
let page;
for (let visit = 0; visit < 9; visit++) {
  await page?.context().close();
  page = await (await browser.newContext({ viewport: { width: 1280, height: 800 } })).newPage();
  await page.addInitScript(probe);
  await page.goto(site.url);
  await pause(1500);
  starts.push(await page.evaluate(() => window.drawnAt));
}
const takeCalls = () => page.evaluate(() => window.calls.splice(0));
await takeCalls();
await pause(3000);
const atRest = (await takeCalls()).length;

await page.keyboard.press("5");
await page.keyboard.press("Enter");
await takeCalls();
for (const key of ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"]) {
  await page.keyboard.down(key);
  await pause(4000);
  await page.keyboard.up(key);
}
const frames = await takeCalls();
const size = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name)), { level: 9 }).length, 0);
console.log(`Chromium ${browser.version()}`);
console.log(`all files, gzipped (target 2 MB): ${(size / 1e6).toFixed(2)} MB`);
console.log(`first visit to a drawn menu (target 1 s): median ${percentile(starts, 0.5).toFixed(0)} ms, worst ${Math.max(...starts).toFixed(0)} ms`);
console.log(`Galahad's frame (target 8 ms): 95th percentile ${percentile(frames, 0.95).toFixed(1)} ms of ${frames.length} frames`);
console.log(`timers and frames in 3 s at rest (target 0): ${atRest}`);
await browser.close();
site.close();
