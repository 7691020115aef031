// The strip over a widget for what its worker cannot say itself: it is busy, or it has stopped.

export interface NoticeButton {
  label: string;
  run: () => void;
}

export function showNotice(root: HTMLElement, text: string, button?: NoticeButton): HTMLElement {
  clearNotice(root);
  const notice = document.createElement("div");
  notice.className = "widget-notice";
  notice.role = "alert";
  notice.appendChild(document.createElement("span")).textContent = text;
  if (button) {
    const element = notice.appendChild(document.createElement("button"));
    element.className = "button";
    element.textContent = button.label;
    element.onclick = button.run;
  }
  root.prepend(notice);
  return notice;
}

export function showBusy(root: HTMLElement, cancel: () => void): HTMLProgressElement {
  const notice = showNotice(root, "Running…", { label: "Cancel", run: cancel });
  const bar = document.createElement("progress");
  bar.ariaLabel = "Progress";
  notice.classList.add("busy");
  notice.lastElementChild?.before(bar);
  return bar;
}

export function clearNotice(root: HTMLElement): void {
  root.querySelector(":scope > .widget-notice")?.remove();
}
