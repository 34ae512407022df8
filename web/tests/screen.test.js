import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as tests from "node:test";

import { MENU, native, PHONE, visitors } from "./support.js";

const { test } = tests;
const visit = visitors(tests);

/** @param {string} game A deal's code. */
function deal(game) {
  const { run } = native();
  run(`play ${game} --slot a`);
  return run(`code ${game.split(" ")[0]} a`);
}

const knight = (save) => JSON.stringify(save.state.world.knight.body.at);

for (const [number, game, opening, keys, resumed] of [
  [1, "chateau", "Esc leave", "d Enter", "> d"],
  [2, "wizards-castle", "Esc leave", "1", "Esc leave"],
  [3, "wordplay", "Esc leave", "Space Space", "Player 1"],
  [4, "runes", "Esc leave", "Enter Enter", "Esc leave"],
  [5, "galahad", "Gawain", "Enter", "Paused"],
]) {
  test(`${game} is played, reloaded and resumed, and Back leaves it`, async (t) => {
    const tab = await visit(t);
    await tab.expect(MENU);
    await tab.press(String(number));
    await tab.expect(opening);
    await tab.press(keys);
    const before = await tab.saved(`${game}/game-1`, (save) => save.moves > 0);
    await tab.picture(game);
    await tab.page.reload();
    await tab.expect(resumed);
    await tab.page.evaluate(() => history.back());
    await tab.expect("Continue:");
    await tab.saved(`${game}/game-1`, (save) => save.id === before.id && save.moves >= before.moves);
    assert.equal(await tab.stored(`saves/${game}/game-2.json`), "");
  });
}

test("Galahad walks while a key is held, and stops when it is let go", async (t) => {
  const tab = await visit(t, `#${deal("galahad --seed 1")}`);
  await tab.expect("Gawain");
  const start = await tab.saved("galahad/game-1", () => true);
  await tab.press("Enter");
  await tab.page.keyboard.down("ArrowRight");
  await tab.saved("galahad/game-1", (save) => knight(save) !== knight(start));
  await tab.page.keyboard.up("ArrowRight");
  await tab.until("a wait", async () => /"wait \d+"/.test(await tab.stored("saves/galahad/.game-1.idle")));
  await tab.saved("galahad/game-1", (save) => save.state.world.steering === "hold");
});

test("a gamepad works the menu and steers", async (t) => {
  const tab = await visit(t, "", {}, () => {
    window.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  await tab.expect(MENU);
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const tap = (button) =>
    tab.page.evaluate(async (button) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[button] = { pressed };
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }, button);
  await tap(12);
  await tap(0);
  await tab.expect("Gawain");
  await tap(0);
  await tab.page.evaluate(() => (window.pad.axes = [-1, 0]));
  await tab.until("a walk", async () => (await tab.stored("saves/galahad/game-1.moves")).includes('"west '));
  await tap(1);
  await tab.expect(MENU);
});

test("the browser keeps its shortcuts, and ours have moved", async (t) => {
  const tab = await visit(t, `#${deal("chateau --seed 1")}`);
  await tab.expect("Alt-m map");
  const isTaken = (init) => tab.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), init);
  for (const init of [{ key: "F5" }, { key: "F12" }, { key: "p", ctrlKey: true }, { key: "l", metaKey: true }, { key: "ArrowLeft", altKey: true }]) {
    assert.equal(await isTaken(init), false, JSON.stringify(init));
  }
  assert.equal(await isTaken({ key: "Tab" }), true);
  await tab.press("Alt+p");
  await tab.expect("Paused");
  await tab.press("Escape Shift+Tab Shift+Tab Enter");
  await tab.page.locator("input").waitFor();
});

test("the mouse, the wheel, a paste and an input method all arrive", async (t) => {
  const tab = await visit(t);
  await tab.expect("Tim Hartnell");
  await tab.page.mouse.move(300, 300);
  await tab.page.mouse.wheel(0, 120);
  await tab.expect("Joseph R. Power");
  await tab.page.evaluate((code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", code);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, deal("runes --seed 5"));
  await tab.expect("That code deals");
  const devtools = await tab.context.newCDPSession(tab.page);
  await devtools.send("Input.imeSetComposition", { text: "ai", selectionStart: 2, selectionEnd: 2 });
  await devtools.send("Input.insertText", { text: "愛" });
  await tab.press("? Enter");
  const save = await tab.saved("runes/game-1", (save) => save.moves > 0);
  assert.match(JSON.stringify(save.state), /"愛\?"/);
  await tab.page.mouse.click(950, 620);
  await tab.expect(MENU);
});

for (const [deviceScaleFactor, width, height] of [[1, 1280, 800], [1.25, 1013, 707], [2, 777, 555]]) {
  test(`at a pixel ratio of ${deviceScaleFactor}, block art has a pixel for each of the display's and no seam`, async (t) => {
    const tab = await visit(t, "", { deviceScaleFactor, viewport: { width, height } });
    await tab.expect("Today");
    await tab.picture(`menu-${deviceScaleFactor}`);
    const { ratio, colours } = await tab.page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width * 0.5, canvas.height * 0.25, canvas.width * 0.25, canvas.height * 0.2);
      return { ratio: canvas.width / canvas.getBoundingClientRect().width, colours: new Set(new Uint32Array(data.buffer)).size };
    });
    assert.ok(Math.abs(ratio - deviceScaleFactor) < 0.002, `${ratio}`);
    // A seam would be a blend of two of the cover's few colours.
    assert.ok(colours > 3 && colours < 24, `${colours} colours`);
  });
}

test("runes are drawn in fine lines, heard, and exported as a picture", async (t) => {
  const tab = await visit(t, `#${deal("runes --seed 5")}`, {}, () => {
    window.counts = { stroke: 0, start: 0 };
    for (const [owner, name] of [[CanvasRenderingContext2D, "stroke"], [AudioBufferSourceNode, "start"]]) {
      const method = owner.prototype[name];
      owner.prototype[name] = function () {
        window.counts[name]++;
        method.call(this);
      };
    }
  });
  await tab.expect("Esc leave");
  await tab.press("F4 Tab");
  await tab.until("the whole reading", async () => {
    await tab.press("Space");
    return JSON.parse(await tab.stored("saves/runes/game-1.json")).status.finished;
  });
  await tab.expect("seed 5");
  await tab.picture("runes-read");
  const { stroke, start } = await tab.page.evaluate(() => window.counts);
  assert.ok(stroke > 81 && start > 0, `${stroke} lines and ${start} sounds`);
  const { path, name } = await tab.download(() => tab.press("v"));
  assert.ok(name.endsWith(".svg") && readFileSync(path, "utf8").includes("<svg"));
  await tab.press("Alt+p");
  await tab.expect("Paused");
  await tab.picture("runes-paused");
});

test("a result is copied with a link to this site, which deals the same game once", async (t) => {
  const tab = await visit(t, `#${deal("castle --seed 7 --set hero=quick")}`, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.expect("Esc leave");
  assert.equal(tab.page.url(), tab.site.url);
  await tab.press("ArrowUp y");
  await tab.expect("seed 7");
  await tab.press("F8");
  await tab.expect("no spoilers");
  const link = (await tab.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  assert.ok(link.startsWith(`${tab.site.url}#wizards-castle_1_`), link);
  await tab.page.locator("#selectable").selectText();
  assert.match(await tab.page.evaluate(() => String(getSelection())), /Wizard's Castle: lost/);
  await tab.picture("share");
  await tab.page.goto(link);
  await tab.saved("wizards-castle/game-2", (save) => save.seed === "7");
  await tab.page.goto(link.slice(0, -2));
  await tab.expect("cut short");
});

test("a phone held sideways gets the screen, with buttons and a pad", async (t) => {
  const tab = await visit(t, "", { ...PHONE, viewport: { width: 844, height: 390 } });
  const button = (name) => tab.page.getByRole("button", { name, exact: true });
  await tab.expect(MENU);
  await button("Up").tap();
  await tab.expect("Crockford");
  await tab.picture("phone-menu");
  // A button that has only just appeared takes no tap.
  await tab.until("the quest", async () => {
    await tab.page.evaluate(() => document.querySelector('#buttons [data-key="Enter"]')?.click());
    return (await tab.text()).includes("hold to walk");
  });
  const box = await button("Right").boundingBox();
  const devtools = await tab.context.newCDPSession(tab.page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: box.x + 20, y: box.y + 25 }] });
  await tab.until("a long walk", async () => /"east [1-9]\d/.test(await tab.stored("saves/galahad/game-1.moves")));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.picture("phone-galahad");
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.expect("where you left off");
});

test("a still screen has no timer and no frame", async (t) => {
  const tab = await visit(t, "", {}, () => {
    const { setTimeout: set, clearTimeout: clear } = window;
    window.pending = new Set();
    window.setTimeout = (call, wait) => {
      const id = set(() => window.pending.delete(id) && call(), wait);
      return window.pending.add(id) && id;
    };
    window.clearTimeout = (id) => window.pending.delete(id) && clear(id);
    window.setInterval = window.requestAnimationFrame = () => window.pending.add("for ever");
  });
  for (const [keys, page] of [["Home", MENU], ["1 d Enter", "> d"]]) {
    await tab.expect(MENU);
    await tab.press(keys);
    await tab.expect(page);
    await tab.until("rest", () => tab.page.evaluate(() => window.pending.size === 0));
  }
});
