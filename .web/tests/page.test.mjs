// The playable page in Chromium, from file://, as a friend who was sent it would use it.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import * as page from "./browser.mjs";

const { addressOf, download, inScratch, linstock, open, press, saveGame, titled } = page;
const browser = await page.launch();
after(() => browser.close());

/** Software WebGL is slow, and most of these tests look at no pixel. */
const COARSE = 0.25;

const read = (name) => readFileSync(inScratch(name), "utf8");
const write = (name, text) => writeFileSync(inScratch(name), text);

/** A test with a tab of its own, in which no script may fail and nothing may be fetched. */
function inTab(name, use, options) {
  test(name, { timeout: 600_000 }, async () => {
    const tab = await page.newTab(browser, { deviceScaleFactor: COARSE, ...options });
    const faults = [];
    tab.on("pageerror", (error) => faults.push(error.message));
    tab.context().on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(tab).finally(() => tab.context().close());
    assert.deepEqual(faults, []);
  });
}

/** The lines that `linstock play` takes to give a saved game's orders and answers again. */
function ordersOf(name) {
  const bytes = readFileSync(inScratch(name));
  const text = String(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
  const answers = { Yes: "yes", No: "no", Evade: "evade", FireAndCharge: "countercharge", FallBack: "retire" };
  const found = [...text.matchAll(/\(order: "([^"]*)"|Answer\((\w+)\)/g)];
  return found.map(([, order, answer]) => order ?? answers[answer]).join("\n");
}

linstock("export crossroads scenario.html --playable");

test("a page is under 10 MB", () => {
  assert.ok(statSync(inScratch("scenario.html")).size < 10_000_000);
});

inTab("a game against the computer survives a reload, and the desktop goes on with its turn", async (tab) => {
  page.pageOfGame("crossroads", 1, "game.html");
  await page.openWithPlayers(tab, "game.html", 1, [null, "Quick"]);
  // Enter answers the warning of unused shots, if there is one.
  const endOrders = () => press(tab, "Control+Enter", "Enter");
  let before;
  for (;;) {
    before = await saveGame(tab, "before.ron");
    if (before.acting !== "Red") continue;
    if (before.turn > 1) break;
    await endOrders();
  }
  assert.match(ordersOf("before.ron"), /^move /m, "the computer has moved");

  await press(tab, "p");
  await endOrders();
  await titled(tab, "*");
  await tab.reload();
  await page.started(tab);
  await press(tab, "Enter");
  await titled(tab, "*");
  const recovered = await saveGame(tab, "turn.ron");
  assert.ok(ordersOf("turn.ron").startsWith(`${ordersOf("before.ron")}\nend`));
  assert.deepEqual(recovered.log.slice(0, before.log.length), before.log);

  linstock("check turn.ron");
  const end = JSON.parse(linstock("play turn.ron --computer Blue --computer Red --json"));
  assert.equal(end.waiting, "over");
});

inTab("a saved game is among the recent files of the next visit, whatever became of its download", async (tab) => {
  page.pageOfGame("maida", 3, "maida.html");
  await open(tab, "maida.html");
  const other = await tab.context().newPage();
  linstock("play maida --seed 4 --orders - --save other.ron", "end");
  linstock("export other.ron other.html --playable");
  await open(other, "other.html");
  const saved = await saveGame(tab, "saved.ron");
  // A second tab saves another game under the same name.
  assert.notDeepEqual(await saveGame(other, "other.ron"), saved);
  await open(tab, "scenario.html");
  // File, Open recent, and the second in it.
  await press(tab, "Escape", "F10", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Enter");
  await titled(tab, "Maida");
  assert.deepEqual(await saveGame(tab, "reopened.ron"), saved);
});

const everyBattle = () => linstock("list").match(/^\S+/gm);
for (const battle of process.env.LINSTOCK_BATTLES === "all" ? everyBattle() : ["crossroads"]) {
  inTab(`the same seed and orders give the desktop's game of ${battle}`, async (tab) => {
    // The computer gives an order in every other frame, so frames that paint nothing make a short game.
    await tab.addInitScript(() => (WebGL2RenderingContext.prototype.drawElements = () => {}));
    page.pageOfGame(battle, 7, "watched.html");
    await page.openWithPlayers(tab, "watched.html", 7, ["Quick", "Quick"]);
    await press(tab, "Escape");
    let there;
    do {
      await tab.waitForTimeout(3000);
      there = await saveGame(tab, "watched.ron");
    } while (there.waiting !== "over");

    const stances = Object.keys(there.score).map((side) => `reactions ${side} auto\n`);
    const here = linstock(`play ${battle} --seed 7 --orders - --json`, stances.join("") + ordersOf("watched.ron"));
    assert.deepEqual(JSON.parse(here), there);
  });
}

inTab("a title that looks like HTML is only a title", async (tab) => {
  const title = "</script><script>document.body.remove()</script><!--";
  linstock("export crossroads odd.ron");
  write("odd.ron", read("odd.ron").replace(/title: "[^"]*"/, `title: "${title}"`));
  linstock("export odd.ron odd.html --playable");
  await open(tab, "odd.html");
  await titled(tab, title);
});

inTab("files come by the picker and by a drop, and a game pack is downloaded", async (tab) => {
  for (const battle of ["maida", "paunsdorf"]) linstock(`export ${battle} ${battle}.ron`);
  const titleOf = (name) => read(name).match(/title: "([^"]*)"/)[1];
  const pick = async (name) => {
    const [picker] = await Promise.all([tab.waitForEvent("filechooser"), press(tab, "Control+O")]);
    await picker.setFiles(inScratch(name));
    await titled(tab, titleOf(name));
  };
  // Garbage is collected at the worst time: as soon as the picker is open.
  await tab.addInitScript(() => {
    const { click } = HTMLElement.prototype;
    HTMLInputElement.prototype.click = function () {
      click.call(this);
      queueMicrotask(() => queueMicrotask(globalThis.gc));
    };
  });
  await open(tab, "scenario.html");
  await pick("maida.ron");

  const dataTransfer = await tab.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "paunsdorf.ron"));
    return dropped;
  }, read("paunsdorf.ron"));
  await tab.dispatchEvent("#window", "drop", { dataTransfer });
  await titled(tab, titleOf("paunsdorf.ron"));
  await pick("maida.ron");

  await download(tab, "pack.pdf", "Control+P", "Enter", "Enter");
  assert.ok(read("pack.pdf").startsWith("%PDF"));
});

inTab(
  "two fingers zoom the map",
  async (tab) => {
    await open(tab, "scenario.html");
    await press(tab, "Escape");
    const look = () => tab.screenshot({ clip: { x: 400, y: 150, width: 100, height: 100 } });
    const whole = await look();
    const device = await tab.context().newCDPSession(tab);
    const touch = async (type, spread) => {
      const touchPoints = spread ? [-spread, spread].map((by, id) => ({ x: 450 + by, y: 400, id })) : [];
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await page.settle(tab);
    };
    await touch("touchStart", 30);
    for (const spread of [50, 80, 120]) await touch("touchMove", spread);
    await touch("touchEnd");
    assert.ok(!whole.equals(await look()));
    assert.equal(await tab.evaluate(() => visualViewport.scale), 1, "the page itself is not magnified");
  },
  { hasTouch: true, deviceScaleFactor: 1 },
);

inTab("with no WebGL it says so", async (tab) => {
  await tab.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.goto(addressOf("scenario.html"));
  await tab.getByText("has no WebGL").waitFor();
});

inTab("with no storage it says so, and still opens", async (tab) => {
  await tab.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await open(tab, "scenario.html");
  await tab.getByText("there is no autosave").waitFor();
  await titled(tab, "The Crossroads");
});

inTab("a damaged page says so, and the desktop still reads its battle", async (tab) => {
  const whole = read("scenario.html");
  const middle = whole.length >> 1;
  write("short.html", whole.slice(0, middle));
  write("garbled.html", whole.slice(0, middle) + "A".repeat(400) + whole.slice(middle + 400));
  for (const [name, words] of [["short.html", "cut short"], ["garbled.html", "program in this page is damaged"]]) {
    await tab.goto(addressOf(name));
    await tab.getByText(words).waitFor();
    linstock(`check ${name}`);
  }
});
