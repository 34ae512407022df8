import { join } from "node:path";
import * as tests from "node:test";

import { MENU, ROOT, visitors } from "./support.js";

const visit = visitors(tests, join(ROOT, "target/site-brittle"));

tests.test("a game's panic comes back to the menu with its last good save, as often as it happens", async (t) => {
  const tab = await visit(t);
  for (const plates of [1, 2]) {
    await tab.expect(MENU);
    await tab.press("Enter");
    await tab.expect("Esc leave");
    await tab.page.keyboard.type("stack\n");
    await tab.saved("tower/game-1", (save) => save.moves === plates);
    await tab.page.keyboard.type("sneeze\n");
    await tab.expect("plates fell");
    await tab.expect(`Continue: ${plates} high`);
  }
});
