import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as tests from "node:test";

import axe from "axe-core";

import { MENU, native, PHONE, scripts, visitors } from "./support.js";

const { test } = tests;
const visit = visitors(tests);

/** @param {import("./support.js").Tab} tab */
async function assertAccessible(tab) {
  await tab.page.evaluate(axe.source);
  const { violations } = await tab.page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

test("recorded games of all five give the digests that the terminal does, move for move", async (t) => {
  const tab = await visit(t, "?view=text");
  await tab.expect("the menu");
  for (const { start, moves } of scripts()) {
    const terminal = native();
    const game = start.split(" ")[0];
    terminal.run(`play ${start} --slot a --json`, moves.join("\n"));
    await tab.say(terminal.run(`code ${game} a`));
    await tab.page.evaluate((moves) => {
      const send = (line) => {
        document.querySelector("input").value = line;
        document.querySelector("form").requestSubmit();
      };
      for (const move of moves) {
        send(move);
        // A pipe is not asked before a fatal slip, and a person is.
        if (window.shown().endsWith("Type yes or no.")) {
          send("yes");
        }
      }
    }, moves);
    const slot = await tab.page.evaluate(() => history.state.slot);
    await tab.say("/quit");
    const listed = await tab.say(`saves ${game}`);
    const { path } = await tab.download(() => tab.say(`export ${new RegExp(`(\\d+)\\. ${slot} `).exec(listed)[1]}`));
    terminal.run(`saves export ${game} a ${terminal.home}/a.json`);
    const digests = (file) => JSON.parse(readFileSync(file, "utf8")).moves.map((move) => move.digest);
    assert.ok(digests(path).length > 5);
    assert.deepEqual(digests(path), digests(`${terminal.home}/a.json`), start);
  }
});

test("the text view is a log and one input, which axe-core finds nothing wrong with", async (t) => {
  const tab = await visit(t, "?view=text");
  await tab.expect("the menu");
  assert.deepEqual([await tab.page.getByRole("log").count(), await tab.page.getByRole("textbox").count()], [1, 1]);
  await assertAccessible(tab);
  await tab.say("3");
  assert.match(await tab.say("spin"), /^> spin\n/);
  await assertAccessible(tab);
  await tab.picture("text-desktop");
});

test("one click goes to the screen and back, in the same game", async (t) => {
  const tab = await visit(t, "?view=text");
  await tab.expect("the menu");
  await tab.say("1");
  await tab.say("down");
  await tab.page.getByRole("button", { name: "Screen" }).click();
  await tab.expect("> down");
  await tab.press("F2");
  await tab.expect("Undone");
  await tab.press("d Enter");
  await tab.page.getByRole("button", { name: "Text view" }).click();
  await tab.expect("where you left off");
  await tab.page.getByRole("button", { name: "leave" }).click();
  await tab.expect("continue:");
  await tab.page.getByRole("button", { name: "Screen" }).click();
  await tab.expect(MENU);
});

test("an upright phone gets the text view, with the board, the map and the last answer in sight", async (t) => {
  const tab = await visit(t, "", PHONE);
  const tap = (name) => tab.page.getByRole("button", { name, exact: true }).tap();
  const isInSight = (selector) =>
    tab.page.locator(selector).evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const hit = document.elementFromPoint((left + right) / 2, bottom - 2);
      return left >= 0 && right <= innerWidth && top >= 0 && element.contains(hit);
    });
  await tab.expect("the menu");
  await tab.picture("phone-text-menu");
  await tap("WORDPLAY");
  await tab.page.locator("#sketch").filter({ hasText: "□ □" }).waitFor();
  await tap("wait");
  await tab.expect("> wait");
  await tab.picture("phone-wordplay");
  await assertAccessible(tab);
  await tap("leave");
  await tap("Wizard's Castle");
  await tap("quick");
  await tap("north");
  await tab.expect("Leave without the Orb?");
  await tap("no");
  await tap("lamp south");
  await tab.page.locator("#sketch").filter({ hasText: "[E]" }).waitFor();
  assert.ok(await isInSight("#sketch"));
  await tab.picture("phone-castle");

  // The on-screen keyboard takes this much.
  await tab.page.locator("input").tap();
  await tab.page.setViewportSize({ width: 390, height: 430 });
  await tab.say("lamp east");
  for (const selector of ["#log > :last-child > :first-child", "#log > :last-child > :last-child", "input"]) {
    await tab.until(`${selector} in sight`, () => isInSight(selector));
  }
  await tab.picture("phone-keyboard");
});

test("markup in a question, a pack or a code stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const terminal = native();
  terminal.run("play runes --seed 1 --slot a", `ask ${markup}\nthrow`);
  const tab = await visit(t, `?view=text#${terminal.run("code runes a --moves")}`);
  await tab.expect("The replay ends");
  assert.ok((await tab.text()).includes(markup));
  await tab.say(markup);

  await tab.page.getByRole("button", { name: "Screen" }).click();
  await tab.expect(MENU);
  await tab.press("3");
  await tab.expect("Space start");
  await tab.press("= e");
  await tab.expect("import");
  const list = { name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from("Category,Puzzle\n<img src=x,A FINE DAY\n") };
  await tab.upload(() => tab.press("i"), list);
  await tab.expect("1 puzzle");
  await tab.press("Enter");
  await tab.expect("A FINE DAY");
  const { path } = await tab.download(() => tab.press("x"));
  assert.match(readFileSync(path, "utf8"), /<img src=x,A FINE DAY/);
  await tab.press("Escape Space");
  await tab.saved("wordplay/game-2", () => true);
  await tab.page.getByRole("button", { name: "Text view" }).click();
  await tab.expect("<img src=x");
  assert.equal(await tab.page.locator("main img").count(), 0);
});
