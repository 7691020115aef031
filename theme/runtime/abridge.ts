// Parsing and comparing a whole view takes longer than a frame, and most of it is as it was. So each
// element that has not changed is cut down to an empty stand-in, which `morph` leaves alone.

export const UNCHANGED = "data-unchanged";

/** The views' markup is well formed, and escapes every `<`, `>` and `"` that is text. */
const TAG = /<(\/?)(\w+)([^>]*)>/g;
const KEY = / (?:data-key|id)="[^"]*"/g;
const VOID = new Set(["br", "col", "hr", "img", "input", "wbr"]);
const CONTROLS = new Set(["input", "select", "textarea"]);

export interface Outline {
  tag: string;
  attributes: string;
  start: number;
  end: number;
  followsText: boolean;
  /** The reader can change a form control, so equal markup does not mean an equal element. */
  hasControl: boolean;
  children: Outline[];
}

export interface View {
  html: string;
  root: Outline;
}

export function outline(html: string): View {
  const root: Outline = { tag: "", attributes: "", start: 0, end: html.length, followsText: false, hasControl: true, children: [] };
  const open: Outline[] = [root];
  let lastTagEnd = 0;
  for (const { 0: text, 1: slash, 2: tag = "", 3: attributes = "", index: start } of html.matchAll(TAG)) {
    const [parent = root, end] = [open.at(-1), start + text.length];
    if (slash) {
      parent.end = end;
      open.pop();
    } else {
      const element: Outline = { tag, attributes, start, end, followsText: start > lastTagEnd, hasControl: false, children: [] };
      parent.children.push(element);
      if (CONTROLS.has(tag)) for (const holder of [...open, element]) holder.hasControl = true;
      if (!VOID.has(tag)) open.push(element);
    }
    lastTagEnd = end;
  }
  return { html, root };
}

export function abridge(shown: View, next: View): string {
  const write = (old: Outline, element: Outline): string => {
    const { tag, start, end } = element;
    if (!element.hasControl && shown.html.slice(old.start, old.end) === next.html.slice(start, end)) {
      return `<${tag}${keyOf(element)} ${UNCHANGED}>${VOID.has(tag) ? "" : `</${tag}>`}`;
    }
    let [text, written] = ["", start];
    for (const [index, child] of element.children.entries()) {
      const twin = old.children[index];
      // After the first difference in kind, `morph` may pair the children in another way.
      if (!twin || !isPaired(twin, child)) break;
      text += next.html.slice(written, child.start) + write(twin, child);
      written = child.end;
    }
    return text + next.html.slice(written, end);
  };
  return write(shown.root, next.root);
}

function isPaired(old: Outline, next: Outline): boolean {
  const hasSameKey = old.attributes === next.attributes || keyOf(old) === keyOf(next);
  return old.tag === next.tag && old.followsText === next.followsText && hasSameKey;
}

function keyOf({ attributes }: Outline): string {
  return attributes.match(KEY)?.join("") ?? "";
}
