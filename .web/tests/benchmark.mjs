// The page's time to the map and its frame time, in Chromium with software WebGL. It needs LINSTOCK, as the tests do.
import * as page from "./browser.mjs";

const RUNS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

page.pageOfGame("la-haye-sainte", 1, "game.html");
const toMap = [];
const frames = [];
for (let run = 0; run < RUNS; run++) {
  // A new browser has nothing compiled in its cache.
  const browser = await page.launch();
  const tab = await page.newTab(browser, { viewport: { width: 1440, height: 900 } });
  await tab.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.frameTimes = [];
    globalThis.requestAnimationFrame = (draw) =>
      request((now) => {
        const start = performance.now();
        draw(now);
        globalThis.frameTimes.push(performance.now() - start);
      });
    // The cover goes as the first frame ends, and the browser has shown that frame by its next tick.
    globalThis.mapShown = new Promise((resolve) => {
      const lifted = () => request(() => resolve(performance.now()));
      const watch = { subtree: true, attributeFilter: ["hidden"] };
      new MutationObserver(() => document.getElementById("cover")?.hidden && lifted()).observe(document, watch);
    });
  });
  await page.open(tab, "game.html");
  const taken = () => tab.evaluate(() => globalThis.frameTimes.splice(0));
  toMap.push(await tab.evaluate(() => globalThis.mapShown));

  await tab.keyboard.press("Escape");
  await tab.mouse.move(500, 450);
  await tab.mouse.wheel(0, -300);
  await tab.mouse.down({ button: "right" });
  for (let step = 0; step < 30; step++) {
    if (step === 10) await taken();
    await tab.mouse.move(500 + 2 * step, 450 + step);
  }
  // The browser calls back on every tick, and those that draw nothing take no time.
  frames.push(...(await taken()).filter((time) => time > 0.3));
  await browser.close();
}
console.log(`To the map: ${median(toMap).toFixed(0)} ms`);
console.log(`A frame while panning: ${median(frames).toFixed(1)} ms, of ${frames.length}`);
