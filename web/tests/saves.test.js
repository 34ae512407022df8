import assert from "node:assert/strict";
import { join } from "node:path";
import * as tests from "node:test";

import { native, visitors } from "./support.js";

const { test } = tests;
const visit = visitors(tests);
const TEXT = "?view=text";

/** @param {import("./support.js").Tab} tab Starts a castle, in which `up` is a move that does no harm. */
async function startCastle(tab) {
  await tab.expect("the menu");
  await tab.say("new 2");
  await tab.say("quick");
}

test("a closed tab and a crashed one keep their moves, and let go of their slots", async (t) => {
  let tab = await visit(t, TEXT);
  const { another, context } = tab;
  await startCastle(tab);
  const close = (page) => page.close();
  const crash = async (page) => {
    const devtools = await context.newCDPSession(page);
    await Promise.race([page.waitForEvent("crash"), devtools.send("Page.crash").catch(() => {})]);
  };
  for (const [moves, end] of [[2, close], [3, crash]]) {
    await tab.say("up");
    await tab.saved("wizards-castle/game-1", (save) => save.moves === moves);
    await end(tab.page);
    tab = await another(TEXT);
    await tab.expect("continue:");
    assert.match(await tab.say("2"), /where you left off/);
  }
  assert.match(await tab.say("/undo 3"), /Undone: 3 steps/);
});

test("two tabs cannot open one slot, and lose nothing in different ones", async (t) => {
  const first = await visit(t, TEXT);
  await startCastle(first);
  const second = await first.another(TEXT);
  await second.expect("continue:");
  assert.match(await second.say("2"), /game-1.*(open|use)/);
  await second.say("new 2");
  await second.say("quick");
  const play = async (tab, turns) => {
    for (const line of [...Array(turns).fill("up"), "resign", "yes"]) {
      await tab.say(line);
    }
  };
  await Promise.all([play(first, 20), play(second, 30)]);
  await first.saved("wizards-castle/game-1", (save) => save.moves === 23);
  await second.saved("wizards-castle/game-2", (save) => save.moves === 33);
  await Promise.all([first.say("/quit"), second.say("/quit")]);
  assert.match(await first.say("records 2"), /2 plays[^]*Recent games:\s+3\..*\s+4\./);
  await second.say("saves 2");
  await second.say("resume 1");
  await second.say("/quit");
  await second.say("saves 2");
  assert.match(await second.say("resume 2"), /where you left off/);
});

test("with a full store play goes on, the page says so once, and all is saved when there is room", async (t) => {
  const tab = await visit(t, TEXT);
  const devtools = await tab.context.newCDPSession(tab.page);
  const origin = new URL(tab.site.url).origin;
  await tab.expect("the menu");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.page.evaluate(() => {
    window.alerts = 0;
    new MutationObserver(() => window.alerts++).observe(document.querySelector("#alert"), { childList: true });
  });
  await startCastle(tab);
  await tab.page.getByRole("alert").filter({ hasText: "storage is full" }).waitFor();
  await tab.say("up");
  await tab.say("up");
  assert.equal(await tab.stored("saves/wizards-castle/game-1.json"), "");
  assert.equal(await tab.page.evaluate(() => window.alerts), 1);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.saved("wizards-castle/game-1", (save) => save.moves === 3);
  await tab.page.getByRole("alert").waitFor({ state: "hidden" });
  await tab.page.reload();
  await tab.expect("where you left off");
  assert.match(await tab.say("/undo 3"), /Undone: 3 steps/);
});

test("with storage blocked play goes on, and a game can still be exported", async (t) => {
  const tab = await visit(t, TEXT, {}, () => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await startCastle(tab);
  assert.match(await tab.page.getByRole("alert").innerText(), /will not let the page store/);
  await tab.say("/quit");
  await tab.say("saves 2");
  const { path } = await tab.download(() => tab.say("export 1"));
  assert.match(native().run(`replay ${path} --check`), /agrees/);
});

test("a save goes from the terminal to the browser and back, with its history", async (t) => {
  const terminal = native();
  const file = join(terminal.home, "out.json");
  terminal.run("play castle --seed 7 --set hero=quick --slot away", "up\nup\nup");
  terminal.run(`saves export castle away ${file}`);
  const tab = await visit(t, TEXT, {}, () => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await tab.expect("the menu");
  await tab.upload(() => tab.say("import"), file);
  await tab.expect("as the slot away");
  for (const line of ["2", "/undo", "down", "down", "/quit", "saves 2"]) {
    await tab.say(line);
  }
  const { path } = await tab.download(() => tab.say("export 1"));
  assert.match(terminal.run(`replay ${path} --check`), /agrees with its recording: 4 moves/);
  assert.match(terminal.run(`saves import ${path}`), /away-2/);
  assert.match(terminal.run("play castle --slot away-2", "/undo 4"), /Undone: 4 steps/);
  assert.ok(await tab.page.evaluate(() => window.wasAsked), "persistent storage is asked for");
});
