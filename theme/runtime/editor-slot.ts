// Keeps a widget's `data-editor` element and its worker agreed on the text. CodeMirror loads on first need.

import type { CodeEditor } from "./editor";
import type { EditorMarks, Send } from "./protocol";

const SETTLE_AFTER_MS = 350;

export interface EditorPort {
  send: Send;
  tooltip(offset: number): Promise<string | null>;
}

export class EditorSlot {
  private editor: CodeEditor | undefined;
  private revision = 0;
  private shownMarks = "";
  /** Text from the worker that the editor has yet to show. */
  private incoming: string | null = null;
  private settleTimer: number | undefined;
  /** Set while a new worker knows only the last snapshot, which the reader's text may be ahead of. */
  private resend: { run: boolean } | undefined;

  constructor(
    private readonly body: HTMLElement,
    private readonly port: EditorPort,
  ) {}

  get unsettled(): boolean {
    return this.settleTimer !== undefined;
  }

  workerReplaced(resend: { run: boolean }): void {
    if (this.editor) this.resend = resend;
    this.shownMarks = "";
  }

  async update(text: string | null): Promise<void> {
    this.incoming = text ?? this.incoming;
    if (!this.editor && this.element()) {
      const { CodeEditor } = await import("./editor");
      this.editor ??= new CodeEditor({
        typed: (typed) => this.typed(typed, { run: true }),
        cursorMoved: (line) => this.port.send({ cursor: { line } }, "cursor"),
        tooltip: (offset) => this.port.tooltip(offset),
        blurred: () => this.unsettled && this.settle(),
      });
    }
    const element = this.element();
    if (this.editor && element) this.show(this.editor, element);
  }

  private element(): HTMLElement | null {
    return this.body.querySelector("[data-editor]");
  }

  private show(editor: CodeEditor, element: HTMLElement): void {
    const written = element.dataset.editor ?? "";
    const marks = JSON.parse(written) as EditorMarks;
    this.revision = marks.revision;
    if (this.resend && editor.name === marks.name && editor.text !== this.incoming) {
      this.typed(editor.text, this.resend);
    } else if (this.incoming !== null) {
      editor.open(marks, this.incoming);
    }
    this.resend = undefined;
    this.incoming = null;
    editor.mountIn(element);
    if (written !== this.shownMarks) editor.mark(marks);
    this.shownMarks = written;
  }

  private typed(text: string, { run }: { run: boolean }): void {
    clearTimeout(this.settleTimer);
    this.settleTimer = run ? setTimeout(() => this.settle(), SETTLE_AFTER_MS) : undefined;
    this.port.send({ edit: { revision: this.revision, text } }, "edit");
  }

  private settle(): void {
    clearTimeout(this.settleTimer);
    this.settleTimer = undefined;
    this.port.send("settle");
  }
}
