// Colours and indentation in the editor. The classes are those of the static listings.

import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import type { Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";

const UNREAL_WORDS: [RegExp, string][] = [
  [/^(U(CLASS|STRUCT|ENUM|PROPERTY|FUNCTION|INTERFACE|DELEGATE|PARAM|META)|GENERATED_\w*BODY)$/, "annotation"],
  [/^[UAFTEI][A-Z]\w*[a-z]\w*$|^u?int(8|16|32|64)$/, "typeName"],
  [/^[A-Z][A-Z0-9_]{2,}$/, "macroName"],
];

const language = StreamLanguage.define({
  ...cpp,
  token(stream, state): string | null {
    const style = cpp.token(stream, state);
    if (style !== "variable" && style !== "def") return style === "type" ? "keyword" : style;
    const word = stream.current();
    return UNREAL_WORDS.find(([pattern]) => pattern.test(word))?.[1] ?? null;
  },
});

const classes = tagHighlighter([
  { tag: [tags.keyword, tags.atom], class: "t-keyword" },
  { tag: tags.typeName, class: "t-type" },
  { tag: tags.annotation, class: "t-reflection" },
  { tag: tags.macroName, class: "t-macro" },
  { tag: tags.string, class: "t-string" },
  { tag: tags.number, class: "t-number" },
  { tag: tags.comment, class: "t-comment" },
  { tag: tags.meta, class: "t-preprocessor" },
]);

export const unrealCpp: Extension = [language, syntaxHighlighting(classes)];
