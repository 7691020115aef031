// Keeps one widget alive on the page. The page holds the last snapshot and the editor's text, so the
// worker can be replaced at any moment.

import { paintCanvases } from "./canvas";
import { Channel } from "./channel";
import { listenToControls } from "./controls";
import { listenToDrags } from "./drag";
import { EditorSlot } from "./editor-slot";
import { perform } from "./effects";
import { morph } from "./morph";
import { clearNotice, showBusy, showNotice } from "./notice";
import type { Frame, Send, WidgetEvent } from "./protocol";
import { onStored, readStored } from "./storage";
import { listenToTips } from "./tips";

const BUSY_AFTER_MS = 500;

export class WidgetHost {
  private readonly body: HTMLElement;
  private readonly editor: EditorSlot;
  private channel: Channel | undefined;
  private snapshot: string | null = null;
  /** A field was committed, and may hold a value that the widget refused without changing its view. */
  private hasTypedValue = false;
  private tickTimer: number | undefined;
  private busyTimer: number | undefined;
  private progressBar: HTMLProgressElement | undefined;

  private readonly send: Send = (event, merge) => {
    this.channel?.send({ event, merge });
    this.showWaiting();
  };

  constructor(private readonly root: HTMLElement) {
    this.body = root.querySelector(".widget-body") as HTMLElement;
    this.editor = new EditorSlot(this.body, { send: this.send, tooltip: (offset) => this.tooltip({ hover: { offset } }) });
    listenToTips(root, (subject) => this.tooltip({ tip: { subject } }));
    listenToControls(this.body, this.send);
    this.body.addEventListener("change", () => (this.hasTypedValue = true));
    listenToDrags(this.body, this.send);
    onStored(root, (key, value) => this.send({ stored: { key, value } }));
    addEventListener("hashchange", () => this.send({ fragment: { text: location.hash.slice(1) } }));
    new ResizeObserver(() => this.send({ resize: { width: root.clientWidth } }, "resize")).observe(root);
  }

  start(cancelled = false): void {
    clearNotice(this.root);
    const stored = readStored();
    const start = {
      spec: JSON.parse(this.root.dataset.spec ?? "{}") as unknown,
      root: path_to_root,
      fragment: location.hash.slice(1),
      stored: stored ?? {},
      storageBlocked: !stored,
      width: this.root.clientWidth,
      snapshot: this.snapshot,
      cancelled,
    };
    this.editor.workerReplaced({ run: !cancelled });
    this.channel = new Channel(start, {
      frame: (frame) => this.show(frame),
      working: () => this.awaitAnswer(),
      progress: (share) => this.progressBar?.setAttribute("value", String(share)),
      failure: (message) => this.fail(message),
    });
  }

  private show(frame: Frame): void {
    this.stopWaiting();
    this.snapshot = frame.snapshot ?? this.snapshot;
    if (frame.patches.length > 0 || this.hasTypedValue) {
      const keepInput = !this.channel?.idle;
      if (!morph(this.body, frame.patches, { keepInput })) this.send("draw", "draw");
      this.hasTypedValue &&= keepInput;
      void paintCanvases(this.body);
    }
    for (const effect of frame.effects) perform(effect, this.root, this.send);
    this.schedule(frame.nextTick);
    this.editor.update(frame.text).then(
      () => {
        if (this.channel) this.root.dataset.state = "ready";
        this.showWaiting();
      },
      () => this.fail("its editor could not be downloaded."),
    );
  }

  private schedule(delay: number | null): void {
    if (delay === null) {
      clearTimeout(this.tickTimer);
      this.tickTimer = undefined;
      return;
    }
    this.tickTimer ??= setTimeout(() => {
      this.tickTimer = undefined;
      this.send("tick", "tick");
    }, delay);
  }

  private tooltip(event: WidgetEvent): Promise<string | null> {
    return new Promise((resolve) => {
      this.channel?.send({ event, answered: (frame) => resolve(frame.tooltip) });
    });
  }

  private showWaiting(): void {
    this.root.toggleAttribute("data-waiting", this.channel?.idle === false || this.editor.unsettled);
  }

  private awaitAnswer(): void {
    this.busyTimer = setTimeout(() => {
      this.progressBar = showBusy(this.root, () => {
        this.stop();
        this.start(true);
      });
    }, BUSY_AFTER_MS);
  }

  private stopWaiting(): void {
    clearTimeout(this.busyTimer);
    if (this.progressBar) clearNotice(this.root);
    this.progressBar = undefined;
  }

  private stop(): void {
    this.stopWaiting();
    this.schedule(null);
    this.channel?.close();
    this.channel = undefined;
    this.showWaiting();
  }

  private fail(message: string): void {
    this.stop();
    this.root.dataset.state = "failed";
    const text = `This widget stopped, and your work is kept. The cause: ${message}`;
    showNotice(this.root, text, { label: "Restart", run: () => this.start() });
  }
}
