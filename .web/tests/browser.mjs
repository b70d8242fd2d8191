// What the browser tests and the benchmark share: the desktop program, a scratch folder and Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const scratch = mkdtempSync(join(tmpdir(), "linstock-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const inScratch = (name) => join(scratch, name);
export const addressOf = (name) => pathToFileURL(inScratch(name)).href;

/** Runs the desktop program in the scratch folder, and gives its output. */
export function linstock(words, input = "") {
  const env = { ...process.env, XDG_CONFIG_HOME: inScratch("config"), XDG_DATA_HOME: inScratch("data") };
  return execFileSync(process.env.LINSTOCK, words.split(" "), { cwd: scratch, env, input, encoding: "utf8" });
}

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--js-flags=--expose-gc"];
  return chromium.launch({ executablePath, args });
}

/** A tab with storage of its own. */
export async function newTab(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 750 }, ...options });
  context.setDefaultTimeout(60_000);
  return context.newPage();
}

export const started = (tab) => tab.locator("#cover").waitFor({ state: "hidden" });
export const titled = (tab, start) => tab.waitForFunction((start) => document.title.startsWith(start), start);

export async function open(tab, name) {
  await tab.goto(addressOf(name));
  await started(tab);
}

/** Lets the program draw a few frames, since a dialog takes no key in its first. */
export function settle(tab) {
  return tab.evaluate(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function press(tab, ...keys) {
  for (const key of keys) {
    await settle(tab);
    await tab.keyboard.press(key);
  }
  await settle(tab);
}

/** Presses the keys, and keeps what they download under this name. */
export async function download(tab, name, ...keys) {
  const downloaded = tab.waitForEvent("download");
  await press(tab, ...keys);
  await (await downloaded).saveAs(inScratch(name));
}

/** Opens a page with no animation, and the computer on these sides of the game with this seed. */
export async function openWithPlayers(tab, name, seed, levels) {
  await open(tab, name);
  const settings = JSON.stringify({ animation: "Instant", players: [[seed, levels]] });
  await tab.evaluate(`linstockPage.store("/linstock/settings.json", new TextEncoder().encode(${JSON.stringify(settings)}))`);
  await open(tab, name);
}

/** Saves the game in the tab under this name, and gives what the desktop program makes of it. */
export async function saveGame(tab, name) {
  await download(tab, name, "Control+Shift+S", "Enter");
  return JSON.parse(linstock(`play ${name} --orders - --json`));
}

/** Makes a playable page of a new game with these dice. */
export function pageOfGame(battle, seed, name) {
  linstock(`play ${battle} --orders - --seed ${seed} --save ${name}.ron --force`);
  linstock(`export ${name}.ron ${name} --playable --force`);
}
