// node tests/browser/screenshot.js PAGE OUT.png [--of SELECTOR] [--press BUTTON]... [--dark] [--phone]

import { parseArgs } from "node:util";
import { liveWidget, openBook, PHONE, press } from "./support.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    of: { type: "string" },
    press: { type: "string", multiple: true, default: [] },
    dark: { type: "boolean" },
    phone: { type: "boolean" },
  },
});
const [address, path] = positionals;

const book = await openBook();
try {
  const page = await book.page(address, { ...(values.phone && PHONE), colorScheme: values.dark ? "dark" : "light" });
  if (values.of) {
    const widget = await liveWidget(page, values.of);
    for (const name of values.press) await press(widget, name);
    await widget.screenshot({ path, style: ".menu-bar { visibility: hidden }" });
  } else {
    await page.screenshot({ path, fullPage: true });
  }
} finally {
  await book.close();
}
