// The editor of FML programs. A page that uses it loads CodeMirror's scripts and editor.css.
import { element } from './dom.js';
import { completions } from './fml.js';
import { onLanguageChange } from './i18n.js';

/** @import {Diagnostic, Span} from './api.js' */
/** @typedef {Pick<Span, 'line' | 'column'>} Place */

const CARET_MARGIN = 4;

/**
 * @param {HTMLElement} node which the editor fills
 * @param {() => string} label its name for a screen reader, in the current language
 */
export function createEditor(node, label) {
  const view = CodeMirror(node, {
    mode: 'fml',
    theme: 'locus',
    lineNumbers: true,
    lineWrapping: true,
    indentUnit: 4,
    dragDrop: false, // It would read a dropped file as UTF-8, whatever its byte-order mark says.
    matchBrackets: true,
    hintOptions: { hint: completions },
    screenReaderLabel: label(),
    // Tab leaves the editor, so that the keyboard is never trapped in it.
    extraKeys: { Tab: false, 'Shift-Tab': false, 'Ctrl-Space': 'autocomplete', 'Ctrl-/': 'toggleComment', 'Cmd-/': 'toggleComment' },
  });
  onLanguageChange(() => view.setOption('screenReaderLabel', label()));
  let lastHeight = 0;
  new ResizeObserver(() => {
    view.refresh();
    // A list of errors or a banner takes its room from the editor, and must not hide the line that is being typed.
    const [caret, { top, clientHeight }] = [view.cursorCoords(true, 'local'), view.getScrollInfo()];
    const wasInView = caret.bottom > top && caret.top < top + lastHeight;
    if (wasInView && caret.bottom > top + clientHeight) view.scrollTo(null, caret.bottom - clientHeight + CARET_MARGIN);
    lastHeight = clientHeight;
  }).observe(node);

  /** @type {CodeMirror.TextMarker | undefined} */
  let marked;
  /** @type {(() => void)[]} */
  let erasers = [];

  /**
   * The editor counts UTF-16 units where the server counts code points.
   * @param {number} line
   * @param {number} column
   */
  function position(line, column) {
    const text = view.getLine(line - 1) ?? '';
    let ch = 0;
    for (let n = 1; n < column && ch < text.length; n++) ch += (text.codePointAt(ch) ?? 0) > 0xffff ? 2 : 1;
    return { line: Math.min(line - 1, view.lastLine()), ch };
  }

  const range = (/** @type {Span} */ span) => [position(span.line, span.column), position(span.endLine, span.endColumn)];

  /** @param {Diagnostic} diagnostic */
  function underlineOne(diagnostic) {
    const [from, to] = range(diagnostic);
    const severity = `is-${diagnostic.severity}`;
    const title = [diagnostic.message, diagnostic.hint].join('\n').trim();
    const mark = CodeMirror.cmpPos(from, to) < 0
      ? view.markText(from, to, { className: `underline ${severity}`, attributes: { title } })
      : view.setBookmark(from, { widget: element('span', { class: `gap ${severity}`, title }) });
    const line = view.addLineClass(from.line, 'wrap', severity);
    return () => {
      mark.clear();
      view.removeLineClass(line, 'wrap', severity);
    };
  }

  return {
    view,
    range,

    text: () => view.getValue(),

    /** @param {string} text which undo does not take away */
    start(text) {
      view.setValue(text);
      view.clearHistory();
    },

    /** @param {string} text which one undo takes back */
    replace: (text) => view.setValue(text),

    /** @returns {Place} */
    caret() {
      const { line, ch } = view.getCursor();
      return { line: line + 1, column: [...view.getLine(line).slice(0, ch)].length + 1 };
    },

    /** @param {Place} place */
    putCaret: ({ line, column }) => view.setCursor(position(line, column)),

    focus: () => view.focus(),

    /** @param {string} text shown while the editor is empty, on a page that loads CodeMirror's placeholder addon */
    setPlaceholder: (text) => view.setOption('placeholder', text),

    /** @param {Span} [span] the only one to be marked */
    mark(span) {
      marked?.clear();
      if (!span) return;
      const [from, to] = range(span);
      marked = view.markText(from, to, { className: 'source-mark' });
      // scrollIntoView is not used, because it would also scroll the page while the user points at something.
      const { top, bottom } = view.charCoords(from, 'local');
      const shown = view.getScrollInfo();
      if (top < shown.top || bottom > shown.top + shown.clientHeight) view.scrollTo(null, top - shown.clientHeight / 3);
    },

    /** @param {Diagnostic[]} diagnostics */
    underline(diagnostics) {
      view.operation(() => {
        erasers.forEach((erase) => erase());
        erasers = diagnostics.map(underlineOne);
      });
    },

    /** @param {(typed: boolean) => void} listener */
    onChange(listener) {
      view.on('changes', (_, changes) => {
        marked?.clear();
        listener(changes.some(({ origin }) => origin !== 'setValue'));
      });
    },

    /** @param {() => void} listener */
    onCaret: (listener) => view.on('cursorActivity', listener),
  };
}
