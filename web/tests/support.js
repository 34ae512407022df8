// A static host on loopback, a real Chromium, and the terminal's binary to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SITE = process.env.SITE ?? join(ROOT, "target/site");
export const MENU = "Seed and options";
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/**
 * Serves a folder under a sub-path, with nothing but content types. `changes` maps a file's name to
 * a function that alters its text.
 * @param {string} folder
 */
export async function host(folder) {
  const changes = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = /^\/some\/where\/([\w.-]*)$/.exec(path)?.[1];
    const contents = name === undefined ? undefined : await readFile(join(folder, name || "index.html")).catch(() => {});
    response.writeHead(contents ? 200 : 404, { "content-type": TYPES[extname(name || "index.html")] ?? "image/png" });
    response.end(contents && changes.has(name) ? changes.get(name)(String(contents)) : contents);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}/some/where/`;
  return { url, changes, close: () => server.close().closeAllConnections() };
}

export function browserOptions() {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  return { executablePath, args: ["--disable-quic", "--disable-background-networking"] };
}

export const launch = () => chromium.launch(browserOptions());

/** Runs in the page: keeps the letters that are on the canvas, so that a test can read them. */
export function watchCanvas() {
  const rows = new Map();
  const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
    const width = room - 1;
    rows.set(y, rows.get(y) ?? []).get(y)[Math.floor(x / width)] = text;
    fillText.call(this, text, x, y, room);
  };
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    // A row of letters is only ever painted whole, from its left edge.
    for (const baseline of x === 0 && this.globalAlpha === 1 && height > 8 ? rows.keys() : []) {
      if (baseline > y && baseline < y + height) {
        rows.delete(baseline);
      }
    }
    fillRect.call(this, x, y, width, height);
  };
  window.shown = () => {
    if (document.querySelector("#text-view")?.hidden === false) {
      return document.querySelector("#log > :last-child")?.innerText ?? "";
    }
    const lines = [...rows].sort(([one], [other]) => one - other);
    return lines.map(([, row]) => Array.from(row, (letter) => letter ?? " ").join("")).join("\n");
  };
}

/** One tab, which fails its test on any error, any breach of the policy, or any request elsewhere. */
export class Tab {
  /** @type {string[]} */
  faults = [];

  /**
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} url
   */
  static async open(test, context, url) {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.addInitScript(watchCanvas);
    tab.page.on("pageerror", (error) => tab.faults.push(String(error)));
    tab.page.on("console", (message) => message.type() === "error" && tab.faults.push(message.text()));
    tab.page.on("request", (request) => request.url().includes(new URL(url).origin) || tab.faults.push(request.url()));
    test.after(() => assert.deepEqual(tab.faults, []));
    await tab.page.goto(url);
    return tab;
  }

  /** The screen's letters, or the text view's last answer. */
  text() {
    return this.page.evaluate(() => window.shown());
  }

  /**
   * @param {string} what
   * @param {() => Promise<unknown>} holds
   */
  async until(what, holds) {
    const end = Date.now() + 30_000;
    // The page may be between two loads.
    while (!(await holds().catch(() => false))) {
      assert.ok(Date.now() < end, `Expected ${what}, but the page has:\n${await this.text().catch(String)}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  /** @param {string} words */
  expect(words) {
    return this.until(words, async () => (await this.text()).includes(words));
  }

  /** @param {string} keys Names with spaces between them. */
  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  /** @param {string} line A command for the text view, whose answer is waited for. */
  async say(line) {
    const last = await this.page.locator("#log > :last-child").elementHandle();
    await this.page.locator("input").fill(line);
    await this.page.keyboard.press("Enter");
    await this.until(`an answer to ${line}`, () => last.evaluate((turn) => turn.nextSibling !== null));
    return this.text();
  }

  /** @param {string} path A file as IndexedDB has it, or "" if it has none. */
  stored(path) {
    return this.page.evaluate(async (path) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open(`diskette ${location.pathname}`));
      const range = IDBKeyRange.bound([path, 0], [path, Infinity]);
      const pages = await answer(database.transaction("pages").objectStore("pages").getAll(range));
      database.close();
      return new Blob(pages.map((page) => page.bytes)).text();
    }, path);
  }

  /**
   * Waits until a slot's snapshot is stored and passes a test, and returns it.
   * @param {string} slot Such as "runes/game-1".
   * @param {(save: any) => boolean} holds
   */
  async saved(slot, holds) {
    let save;
    await this.until(`${slot} to be saved`, async () => holds((save = JSON.parse(await this.stored(`saves/${slot}.json`)))));
    return save;
  }

  /** @param {() => Promise<unknown>} cause Returns the path and the name of the file that it downloads. */
  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { path: await download.path(), name: download.suggestedFilename() };
  }

  /**
   * @param {() => Promise<unknown>} cause
   * @param {string | {name: string, mimeType: string, buffer: Buffer}} file
   */
  async upload(cause, file) {
    const chosen = this.page.waitForEvent("filechooser");
    // A round trip, so that the browser knows to hand the chooser over before it opens.
    await this.page.evaluate(() => true);
    const [chooser] = await Promise.all([chosen, cause()]);
    await chooser.setFiles(file);
  }

  /** @param {string} name Keeps a picture if PICTURES names a folder. */
  async picture(name) {
    if (process.env.PICTURES) {
      await this.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
    }
  }
}

/** The terminal's binary, with a home of its own. */
export function native() {
  const home = mkdtempSync(join(tmpdir(), "diskette-"));
  /** @type {(words: string, input?: string) => string} */
  const run = (words, input = "") =>
    String(execFileSync(join(ROOT, "target/debug/diskette"), ["--home", home, ...words.split(" ")], { input })).trim();
  return { home, run };
}

/** The recorded games of all five, each with `start` and `moves`. */
export function scripts() {
  const lines = readFileSync(join(ROOT, "launcher/tests/fixtures/scripts/0.1.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * Sets up a host and a browser for a file of tests, and returns how each test gets a fresh visitor.
 * @param {typeof import("node:test")} tests
 * @param {string} folder
 */
export function visitors({ before, after }, folder = SITE) {
  let site;
  let browser;
  before(async () => ([site, browser] = await Promise.all([host(folder), launch()])));
  after(() => browser.close().then(site.close));
  return async (test, address = "", options = {}, script = () => {}) => {
    const context = await browser.newContext({ viewport: { width: 1000, height: 640 }, ...options });
    await context.addInitScript(script);
    const tab = await Tab.open(test, context, site.url + address);
    test.after(() => context.close());
    return Object.assign(tab, { site, context, another: (address = "") => Tab.open(test, context, site.url + address) });
  };
}
