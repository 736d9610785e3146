// CodeMirror, set up for Python.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { Annotation, Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The colours are the site's own, so that they follow its theme.
const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--card)", color: "var(--soft)", border: "none" },
  ".cm-failed": { background: "var(--current)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--well)" },
});

const COLOURS = language.HighlightStyle.define([
  { tag: tags.keyword, color: "var(--tie)" },
  { tag: tags.string, color: "var(--green-ink)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--blue-ink)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "bold" },
]);

const fromThePage = Annotation.define<boolean>();
const mark = StateEffect.define<DecorationSet>();
/** The line of an error, until the text changes. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(mark))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  readonly #label = new Compartment();

  constructor(host: HTMLElement, text: string, ontyped: (text: string) => void, onrun: () => void) {
    const run = () => {
      onrun();
      return true;
    };
    // Only in a shadow root can CodeMirror add its styles under the site's policy.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      doc: text,
      root,
      parent: root,
      extensions: [
        [
          THEME,
          language.syntaxHighlighting(COLOURS),
          lineNumbers(),
          markedLine,
          history(),
          EditorView.lineWrapping,
        ],
        [python(), language.indentUnit.of("    "), language.indentOnInput()],
        [language.bracketMatching(), closeBrackets(), this.#label.of([])],
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        // A dropped file is opened by the page, and not pasted into the text.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = !transactions.some((it) => it.annotation(fromThePage));
          if (docChanged && isTyped) ontyped(state.doc.toString());
        }),
      ],
    });
    // The page's own shortcuts must not hear what is typed.
    host.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** Undo takes it back. */
  setText(insert: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, annotations: fromThePage.of(true) });
  }

  setLabel(label: string) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** From 1. Any other number takes the mark away. */
  markLine(number: number) {
    const { doc } = this.#view.state;
    if (number < 1 || number > doc.lines)
      return this.#view.dispatch({ effects: mark.of(Decoration.none) });
    const { from } = doc.line(number);
    const marks = Decoration.set(Decoration.line({ class: "cm-failed" }).range(from));
    this.#view.dispatch({ effects: [mark.of(marks), EditorView.scrollIntoView(from)] });
  }

  destroy() {
    this.#view.destroy();
  }
}
