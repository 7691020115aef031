import assert from "node:assert/strict";
import { after, test } from "node:test";
import { accessibilityViolations, editorText, liveWidget, openBook, paste, press, settled } from "./support.js";

const book = await openBook();
after(() => book.close());

async function open(id) {
  const page = await book.page("many-readers/index.html");
  return { page, widget: await liveWidget(page, id) };
}

const box = (within, name) => within.getByRole("textbox", { name, exact: true });

async function type(widget, field, text) {
  await field.fill(text);
  await field.press("Enter");
  await settled(widget);
}

test("an edit is clamped, refused, reset and undone", async () => {
  const { page, widget } = await open("#details-panel");
  const range = box(widget, "Range");
  for (const [typed, shown] of [["9000", "5000.0"], ["9000", "5000.0"], ["far", "5000.0"]]) {
    await type(widget, range, typed);
    assert.equal(await range.inputValue(), shown);
  }
  assert.match(await widget.locator(".remark").innerText(), /Not changed: far is not a value of type float/);
  await press(widget, "Reset Range to default");
  assert.equal(await range.inputValue(), "1200.0");
  await press(widget, "Undo");
  assert.equal(await range.inputValue(), "5000.0");
  assert.deepEqual(await accessibilityViolations(page, "#details-panel"), []);
  assert.deepEqual(page.errors, []);
});

test("enums, pickers, vectors and arrays of structs write to the object", async () => {
  const { widget } = await open("#details-panel");
  const remark = async () => (await settled(widget), widget.locator(".remark").innerText());
  await widget.getByRole("combobox", { name: "Targeting" }).selectOption("Last Attacker");
  assert.match(await remark(), /Targeting is now LastAttacker/);
  await widget.getByRole("combobox", { name: "Partner" }).selectOption("SouthTurret");
  assert.match(await remark(), /Partner is now SouthTurret/);
  await type(widget, box(widget, "Muzzle Offset Y"), "15");
  assert.match(await remark(), /MuzzleOffset.Y is now 15.0/);

  await press(widget, "Add to Bursts");
  await type(widget, box(widget, "Bursts Index [1] Shots"), "8");
  await press(widget, "Delete Bursts Index [0]");
  assert.equal(await box(widget, "Bursts Index [0] Shots").inputValue(), "8");
});

test("a missing member's button edits the header and brings it in", async () => {
  const { widget } = await open("#details-panel");
  await press(widget, "Add UPROPERTY(EditAnywhere)");
  assert.equal(await box(widget, "Heat").inputValue(), "0.0");
  assert.match(await editorText(widget), /UPROPERTY\(EditAnywhere\)\s+float Heat/);
});

test("an instance follows its default until it has a value of its own", async () => {
  const { widget } = await open("#six-specifiers");
  const [defaults, instance] = ["defaults", "instance"].map((side) => box(widget.locator(`[data-side=${side}]`), "Open Speed"));
  await type(widget, defaults, "45");
  assert.equal(await instance.inputValue(), "45.0");
  await type(widget, instance, "10");
  await type(widget, defaults, "60");
  assert.equal(await instance.inputValue(), "10.0");
});

test("a pasted header gets a panel, though its constructor is elsewhere", async () => {
  const { widget } = await open("#details-panel");
  await paste(widget, "UCLASS() class ALamp : public AActor { GENERATED_BODY() ALamp(); UPROPERTY(EditAnywhere) int32 Watts = 60; };");
  assert.equal(await box(widget, "Watts").inputValue(), "60");
});
