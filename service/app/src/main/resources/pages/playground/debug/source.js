// What the debugger shows in the editor: the source of the current event, and the breakpoints.
import { editor } from '../editor.js';

const { view } = editor;
/** @type {Set<CodeMirror.LineHandle>} A handle follows its line when lines above it are added or removed. */
const breakpoints = new Set();
let erase = () => {};

/** @param {import('../../shared/api.js').Span} [span] */
export function markEvent(span) {
  view.operation(() => {
    erase();
    erase = () => {};
    if (!span) return;
    const [from, to] = editor.range(span);
    const mark = view.markText(from, to, { className: 'event-mark' });
    const line = view.addLineClass(from.line, 'background', 'event-line');
    erase = () => {
      mark.clear();
      view.removeLineClass(line, 'background', 'event-line');
    };
    const { top, bottom } = view.charCoords(from, 'local');
    const shown = view.getScrollInfo();
    if (top < shown.top || bottom > shown.top + shown.clientHeight) view.scrollTo(null, top - shown.clientHeight / 3);
  });
}

/** @param {number} line */
export function toggleBreakpoint(line) {
  const handle = view.getLineHandle(line - 1);
  if (breakpoints.delete(handle)) view.removeLineClass(handle, 'wrap', 'breakpoint');
  else breakpoints.add(view.addLineClass(handle, 'wrap', 'breakpoint'));
}

export function clearBreakpoints() {
  for (const line of breakpointLines()) toggleBreakpoint(line);
  breakpoints.clear();
}

export const breakpointLines = () =>
  [...breakpoints].flatMap((handle) => view.getLineNumber(handle) ?? []).map((line) => line + 1).sort((a, b) => a - b);

/** @param {(line: number) => void} listener */
export const onLineNumberClick = (listener) => view.on('gutterClick', (_, line) => listener(line + 1));
