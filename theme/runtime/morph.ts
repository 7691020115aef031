// Brings the page's DOM in line with a frame's markup, keeping what belongs to the reader.

import morphdom from "morphdom";
import { abridge, CONTROL_TAGS, outline, UNCHANGED, type View } from "./abridge";

const shownIn = new WeakMap<HTMLElement, View>();

export function morph(body: HTMLElement, html: string, { keepInput }: { keepInput: boolean }): void {
  const next = body.cloneNode(false) as HTMLElement;
  const [shown, view] = [shownIn.get(body), outline(html)];
  shownIn.set(body, view);
  next.innerHTML = shown ? abridge(shown, view) : html;
  const focused = document.activeElement;
  morphdom(body, next, {
    childrenOnly: true,
    getNodeKey: (node) => (node instanceof Element && (node.getAttribute("data-key") ?? node.id)) || undefined,
    onBeforeElUpdated(from, to) {
      if (to.hasAttribute(UNCHANGED)) return false;
      if (from.hasAttribute("data-editor")) return copyAttribute("data-editor", from, to);
      if (from.hasAttribute("data-paint")) return copyAttribute("data-paint", from, to);
      if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
      if (from === document.activeElement && isBeingFilled(from, keepInput)) return false;
      // Equal markup does not mean equal state in a form control, which the reader may have changed.
      return !from.isEqualNode(to) || from.matches(CONTROLS) || from.querySelector(CONTROLS) !== null;
    },
  });
  // An element that is moved loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement && body.contains(focused)) {
    focused.focus({ preventScroll: true });
  }
}

const CONTROLS = CONTROL_TAGS.join();

/** For elements whose content is not the view's to draw. */
function copyAttribute(name: string, from: Element, to: Element): false {
  for (const copied of [name, "aria-label"]) {
    const value = to.getAttribute(copied);
    if (value !== null && value !== from.getAttribute(copied)) from.setAttribute(copied, value);
  }
  return false;
}

function isBeingFilled(element: HTMLElement, eventsWaiting: boolean): boolean {
  return element.matches("input, textarea") && (eventsWaiting || element.hasAttribute("data-uncommitted"));
}
