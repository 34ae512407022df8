// A gamepad, which has no events for its buttons and so is read each frame while one is connected.

/** The keys of the buttons, by their numbers in the standard layout. */
const BUTTONS = new Map([
  [0, "Enter"], [1, "Esc"], [2, "Space"], [3, "F2"], [4, "PgUp"], [5, "PgDn"], [8, "F1"], [9, "Alt-p"],
  [12, "↑"], [13, "↓"], [14, "←"], [15, "→"],
]);
const TILT = 0.5;

/** @type {Map<string, string>} For each button that is down, the key that it pressed. */
const down = new Map();
let isAsking = false;
let frame = 0;

/** @param {import("./main.js").News} news */
export function show({ offers }) {
  const has = (/** @type {string} */ key) => offers.some((offer) => offer.input === key);
  isAsking = has("y") && !has("Enter");
}

/** @param {Gamepad} pad */
function pressed({ buttons, axes: [across = 0, along = 0] }) {
  const keys = [...BUTTONS].filter(([number]) => buttons[number]?.pressed).map(([, key]) => key);
  const tilts = [-along, along, -across, across];
  return [...keys, ...["↑", "↓", "←", "→"].filter((_, way) => tilts[way] > TILT)];
}

/** @param {import("./main.js").Act} act */
export function listen(act) {
  const read = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(pads.flatMap(pressed));
    for (const button of [...now].filter((button) => !down.has(button))) {
      const key = button === "Enter" && isAsking ? "y" : button;
      down.set(button, key);
      act((app) => app.buttonDown(key));
    }
    for (const [button, key] of [...down].filter(([button]) => !now.has(button))) {
      down.delete(button);
      act((app) => app.keyUp(key));
    }
    frame = pads.length > 0 ? requestAnimationFrame(read) : 0;
  };
  addEventListener("gamepadconnected", () => (frame ||= requestAnimationFrame(read)));
}
