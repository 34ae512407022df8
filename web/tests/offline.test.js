import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { browserOptions, host, MENU, SITE, Tab } from "./support.js";

/** @param {import("node:test").TestContext} t A first visit, with a profile that is not private. */
async function firstVisit(t) {
  const site = await host(SITE);
  const context = await chromium.launchPersistentContext(mkdtempSync(join(tmpdir(), "diskette-")), browserOptions());
  t.after(() => context.close().then(site.close));
  const tab = await Tab.open(t, context, site.url);
  await tab.until("the worker", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  return { site, context, tab };
}

test("after one visit it can be installed, and plays with the host gone", async (t) => {
  const { site, context, tab } = await firstVisit(t);
  const devtools = await context.newCDPSession(tab.page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  site.close();
  await tab.page.goto(`${site.url}?view=text`);
  await tab.expect("the menu");
  await tab.say("4");
  assert.match(await tab.say("throw"), /> throw\s+\w/);
  // The browser's own look for a newer worker is logged as an error.
  tab.faults = tab.faults.filter((fault) => !fault.includes("fetching the script"));
});

test("a new version takes over at the next start, and never while another page is in a game", async (t) => {
  const { site, context, tab } = await firstVisit(t);
  await tab.expect(MENU);
  await tab.press("1");
  site.changes.set("worker.js", (text) => text.replace("${SITE}", "${SITE}next"));
  site.changes.set("index.html", (text) => text.replace("<title>", "<title>New "));
  const other = await Tab.open(t, context, site.url);
  await other.until("the download", () => other.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null));
  await other.page.reload();
  await other.expect(MENU);
  assert.equal(await other.page.title(), "Diskette");
  await other.page.close();

  await tab.press("d Enter");
  await tab.saved("chateau/game-1", (save) => save.moves === 1);
  assert.equal(await tab.page.title(), "Diskette");
  await tab.page.reload();
  await tab.until("the new version", async () => (await tab.page.title()) === "New Diskette");
  await tab.expect("> d");
});
