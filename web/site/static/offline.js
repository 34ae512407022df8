// Keeping the site for use with no network, and moving to a new version between games.

/** Lets a version that is waiting take over, and loads the page again from it. Call it before a game opens. */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) {
    return;
  }
  await new Promise((carryOn) => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = carryOn;
    waiting.postMessage("take over");
    // The browser may put the change off until the old worker is idle. It then counts from the next start.
    setTimeout(carryOn, 3000);
  });
  navigator.serviceWorker.oncontrollerchange = null;
}

/** With no worker the games still play, but only online. */
export function keep() {
  const registered = navigator.serviceWorker?.register("worker.js");
  registered?.then((registration) => registration.update()).catch(() => {});
}
