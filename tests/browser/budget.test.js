import assert from "node:assert/strict";
import { after, test } from "node:test";
import { accessibilityViolations, liveWidget, openBook, PHONE, press, settled } from "./support.js";

const book = await openBook();
after(() => book.close());

async function openLab(options) {
  const page = await book.page("frame-budget/index.html", options);
  return { page, lab: await liveWidget(page, "#budget-lab") };
}

/** Moves a slider to one of its stops. */
async function slide(lab, name, stop) {
  await lab.getByRole("slider", { name }).fill(String(stop));
  await settled(lab);
}

async function run(lab) {
  await press(lab, "Run");
  await lab.locator(".budget-status:is([data-tone=good], [data-tone=bad])").waitFor();
}

const row = (lab, name) => lab.getByRole("row", { name }).first().getByRole("cell").allInnerTexts();

/** Waits until the first chart has ink on it, and is not the picture `other`. */
async function picture(lab, other) {
  const isFresh = ([canvas, old]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some(Boolean) && canvas.toDataURL() !== old && canvas.toDataURL();
  };
  const canvas = await lab.locator("canvas").first().elementHandle();
  return (await lab.page().waitForFunction(isFresh, [canvas, other])).jsonValue();
}

test("a run collects what the game threw away, and stays for comparison", async () => {
  const { page, lab } = await openLab();
  await slide(lab, "Live objects", 0);
  await slide(lab, "Collect every", 1);
  await slide(lab, "Churn", 1);
  await run(lab);
  assert.deepEqual(await row(lab, "Objects freed"), ["3,000", "–"]);

  await slide(lab, "Churn", 0);
  await lab.getByRole("checkbox", { name: "Clusters" }).check();
  await run(lab);
  assert.deepEqual(await row(lab, "Objects freed"), ["0", "3,000"]);
  assert.deepEqual(await row(lab, "Clusters"), ["on", "off"]);

  const light = await picture(lab);
  await page.evaluate(() => document.documentElement.classList.replace("light", "navy"));
  assert.notEqual(await picture(lab, light), light);
  assert.deepEqual(await accessibilityViolations(page, "#budget-lab"), []);
  assert.deepEqual(page.errors, []);
});

test("a run of a million objects shows progress, and the keyboard cancels it", async () => {
  const { page, lab } = await openLab();
  await slide(lab, "Live objects", 8);
  await lab.getByRole("button", { name: "Run" }).click();
  await lab.getByRole("progressbar", { name: "Progress" }).waitFor();
  await page.keyboard.press("Enter");
  await lab.getByText("Cancelled.").waitFor();
  assert.equal(await lab.locator("canvas").count(), 0);
  assert.deepEqual(page.errors, []);
});

test("the short form runs on a phone without overflowing it", async () => {
  const page = await book.page("why-cpp/index.html", PHONE);
  const lab = await liveWidget(page, "[data-widget=budget]");
  await slide(lab, "Live objects", 0);
  await run(lab);
  await picture(lab);
  assert.match(await lab.innerText(), /the model's times on your device/);
  assert.ok(await lab.evaluate((root) => root.firstElementChild.scrollWidth <= root.clientWidth));
});
