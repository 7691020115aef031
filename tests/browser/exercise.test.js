import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { editorText, liveWidget, openBook, paste, PHONE, press, settled } from "./support.js";

const CHAPTER = "garbage-collection/index.html";
const PROGRESS = "appendix/progress.html";

let book;
before(async () => (book = await openBook()));
after(() => book.close());

async function solve(page) {
  const exercise = await liveWidget(page, "#keep-the-map");
  const starter = await editorText(exercise);
  await paste(exercise, starter.replace("TObjectPtr<UScoutMap> Map", "UPROPERTY() TObjectPtr<UScoutMap> Map"));
  await press(exercise, "Run the tests");
  assert.match(await exercise.innerText(), /Every test passes/);
  return exercise;
}

async function importFile(progress, text) {
  const file = { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await progress.locator("input[type=file]").setInputFiles(file);
  await progress.locator(".notice").waitFor();
  await settled(progress);
}

test("a failure explains the crash and opens the run; the fix is kept across a reload", async () => {
  const page = await book.page(CHAPTER);
  const exercise = await liveWidget(page, "#keep-the-map");
  await press(exercise, "Run the tests");
  assert.match(await exercise.locator(".exercise-verdict").innerText(), /use-after-free/);
  assert.match(await exercise.locator(".cm-line.lit").innerText(), /Map->Marks/);

  await solve(page);
  await page.reload();
  const again = await liveWidget(page, "#keep-the-map");
  assert.match(await again.innerText(), /Solved/);
  assert.match(await editorText(again), /UPROPERTY\(\) TObjectPtr/);
  assert.equal(await page.locator(".sidebar a[data-solved]").getAttribute("data-solved"), "1/6");
  assert.deepEqual(page.errors, []);
});

test("a second tab follows the first", async () => {
  const first = await book.page(CHAPTER);
  const second = await first.context().newPage();
  await second.goto(first.url());
  const follower = await liveWidget(second, "#keep-the-map");
  await first.bringToFront();
  await solve(first);
  await second.bringToFront();
  await follower.getByText("Solved").waitFor();
  assert.match(await editorText(follower), /UPROPERTY\(\) TObjectPtr/);
});

test("a graph is changed by keyboard, and graded", async () => {
  const page = await book.page(CHAPTER);
  const exercise = await liveWidget(page, "#one-cut");
  await exercise.locator('[data-object="Settings"] [data-field="A"]:visible').focus();
  await page.keyboard.press("Enter");
  await settled(exercise);
  await press(exercise, /^Clear/);
  await press(exercise, "Run the tests");
  assert.match(await exercise.innerText(), /Every test passes/);
});

test("survivors are picked by touch, and then the collection plays", async () => {
  const page = await book.page(CHAPTER, PHONE);
  const exercise = await liveWidget(page, "#who-survives");
  for (const room of ["Hall", "Kitchen"]) await exercise.getByRole("checkbox", { name: room }).tap();
  await press(exercise, "Check");
  assert.match(await exercise.innerText(), /That is right/);
  await exercise.locator('[data-object="Vault"][data-mark="freed"]').waitFor();
});

test("lines are ordered by dragging and by keyboard", async () => {
  const page = await book.page("frame-budget/index.html");
  const exercise = await liveWidget(page, "#purge-in-rounds");
  const line = (text) => exercise.locator(".exercise-line", { hasText: text });
  await line("Destructor 2").dragTo(line("FinishDestroy 2"), { steps: 2 });
  await settled(exercise);
  await exercise.getByRole("button", { name: "Move “Destructor 1” down" }).focus();
  for (let presses = 0; presses < 2; presses++) {
    await page.keyboard.press("Enter");
    await settled(exercise);
  }
  await press(exercise, "Check");
  assert.match(await exercise.innerText(), /That is right/);
});

test("a line that the log holds twice is moved like any other", async () => {
  const exercise = await liveWidget(await book.page("blueprint/index.html"), "#when-pure-runs");
  const lines = exercise.locator(".exercise-line");
  await press(exercise, "Move “Draw” up");
  assert.deepEqual(await lines.allInnerTexts(), ["Aim", "Distance", "Draw", "Distance", "Drift", "Loose"]);
  await lines.nth(3).dragTo(lines.nth(0), { steps: 8 });
  await settled(exercise);
  assert.deepEqual(await lines.allInnerTexts(), ["Distance", "Aim", "Distance", "Draw", "Drift", "Loose"]);
});

test("progress is exported, reset and imported, and a bad import changes nothing", async () => {
  const page = await book.page(CHAPTER);
  await solve(page);
  await page.goto(book.base + PROGRESS);
  const progress = await liveWidget(page, "[data-widget=progress]");
  const [download] = await Promise.all([page.waitForEvent("download"), press(progress, "Export")]);
  const exported = await readFile(await download.path(), "utf8");

  await press(progress, "Reset");
  await press(progress, "Erase");
  assert.match(await progress.innerText(), /^0 of \d+ solved/);
  await importFile(progress, `\uFEFF${exported}\r\n`);
  await progress.getByText(/^1 of \d+ solved/).waitFor();

  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const beforeBadImport = await stored();
  await importFile(progress, exported.slice(0, -20));
  await progress.getByText("Nothing has changed").waitFor();
  assert.equal(await stored(), beforeBadImport);
});

test("with storage full, an exercise says so and still grades", async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const page = await book.page(CHAPTER, { prepare: (opened) => opened.addInitScript(refuse) });
  assert.match(await (await solve(page)).innerText(), /storage is blocked or full/);
});

test("Ctrl and Enter runs the tests from inside the editor, and types nothing", async () => {
  const page = await book.page(CHAPTER);
  const exercise = await liveWidget(page, "#keep-the-map");
  const starter = await editorText(exercise);
  await exercise.locator(".cm-content").press("ControlOrMeta+Enter");
  assert.match(await exercise.locator(".exercise-verdict").innerText(), /use-after-free/);
  assert.equal(await editorText(exercise), starter);
});
