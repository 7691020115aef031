// Shows a tooltip beside the `data-tip` element that has the pointer or the focus.

const GAP = 2;

export function listenToTips(root: HTMLElement, ask: (subject: string) => Promise<string | null>): void {
  const tip = Object.assign(document.createElement("div"), { className: "widget-tip", id: `${root.id}-tip` });
  tip.role = "tooltip";
  let owner: Element | null = null;

  function hide(): void {
    owner?.removeAttribute("aria-describedby");
    owner = null;
    tip.remove();
  }

  async function follow({ target }: Event): Promise<void> {
    if (!(target instanceof Element) || tip.contains(target)) return;
    const element = target.closest("[data-tip]");
    if (element === owner) return;
    hide();
    if (!element) return;
    owner = element;
    const markup = await ask(element.getAttribute("data-tip") ?? "");
    if (markup === null || owner !== element) return;
    tip.innerHTML = markup;
    root.append(tip);
    element.setAttribute("aria-describedby", tip.id);
    place(tip, element, root);
  }

  for (const type of ["pointerover", "focusin", "click"]) root.addEventListener(type, (event) => void follow(event));
  // A finger leaves as soon as it is lifted.
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
  root.addEventListener("focusout", hide);
  root.addEventListener("keydown", (event) => event.key === "Escape" && hide(), true);
  root.addEventListener("scroll", () => owner && place(tip, owner, root), true);
}

/** Below the element, or above it where the window has more room there. */
function place(tip: HTMLElement, element: Element, root: HTMLElement): void {
  const [target, frame] = [element.getBoundingClientRect(), root.getBoundingClientRect()];
  const below = innerHeight - target.bottom;
  const isAbove = below < tip.offsetHeight && below < target.top;
  tip.style.top = `${(isAbove ? target.top - tip.offsetHeight - GAP : target.bottom + GAP) - frame.top}px`;
  tip.style.left = `${Math.max(0, Math.min(target.left - frame.left, frame.width - tip.offsetWidth))}px`;
}
