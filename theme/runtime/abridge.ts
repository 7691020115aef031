// Parsing and comparing a whole view takes longer than a frame, and most of it is as it was. So each
// element that has not changed is cut down to an empty stand-in, which `morph` leaves alone.

export const UNCHANGED = "data-unchanged";
export const CONTROL_TAGS = ["input", "select", "textarea"];

const KEY = / (?:data-key|id)="[^"]*"/g;
const VOID = new Set(["br", "col", "hr", "img", "input", "wbr"]);

export interface Outline {
  tag: string;
  start: number;
  contentStart: number;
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

/** The views' markup is well formed, and escapes every `<`, `>` and `"` that is text. */
export function outline(html: string): View {
  const root: Outline = {
    tag: "",
    start: 0,
    contentStart: 0,
    end: html.length,
    followsText: false,
    hasControl: true,
    children: [],
  };
  const open: Outline[] = [root];
  let lastTagEnd = 0;
  for (let start = html.indexOf("<"); start >= 0; start = html.indexOf("<", lastTagEnd)) {
    const parent = open.at(-1) ?? root;
    const end = html.indexOf(">", start) + 1;
    if (html[start + 1] === "/") {
      parent.end = end;
      open.pop();
    } else {
      const tag = nameAt(html, start + 1);
      const followsText = start > lastTagEnd;
      const element: Outline = { tag, start, contentStart: end, end, followsText, hasControl: false, children: [] };
      parent.children.push(element);
      if (CONTROL_TAGS.includes(tag)) for (const holder of [...open, element]) holder.hasControl = true;
      if (!VOID.has(tag)) open.push(element);
    }
    lastTagEnd = end;
  }
  return { html, root };
}

function nameAt(html: string, start: number): string {
  let end = start;
  while (html[end] !== " " && html[end] !== ">") end += 1;
  return html.slice(start, end);
}

export function abridge(shown: View, next: View): string {
  const isSame = (old: Outline, element: Outline): boolean =>
    shown.html.slice(old.start, old.end) === next.html.slice(element.start, element.end);

  const isPaired = (old: Outline, element: Outline): boolean =>
    old.tag === element.tag &&
    old.followsText === element.followsText &&
    (isSame(old, element) || keyOf(shown, old) === keyOf(next, element));

  const write = (old: Outline, element: Outline): string => {
    const { tag } = element;
    if (!element.hasControl && isSame(old, element)) {
      return `<${tag}${keyOf(next, element)} ${UNCHANGED}>${VOID.has(tag) ? "" : `</${tag}>`}`;
    }
    let [text, written] = ["", element.start];
    for (const [index, child] of element.children.entries()) {
      const twin = old.children[index];
      // After the first difference in kind, `morph` may pair the children in another way.
      if (!twin || !isPaired(twin, child)) break;
      text += next.html.slice(written, child.start) + write(twin, child);
      written = child.end;
    }
    return text + next.html.slice(written, element.end);
  };
  return write(shown.root, next.root);
}

function keyOf({ html }: View, { start, contentStart }: Outline): string {
  return html.slice(start, contentStart).match(KEY)?.join("") ?? "";
}
