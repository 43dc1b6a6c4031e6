// The lines that the program prints, below its picture.
import { byId, element } from '../shared/dom.js';
import { editor } from './editor.js';
import { wholeLine } from './spans.js';
import { t } from './text.js';

/** @typedef {{output?: {line: number, text: string}[], outputOmitted?: number}} Printed */

const panel = byId('output', HTMLElement);
const list = byId('output-lines', HTMLElement);
const rest = byId('output-omitted', HTMLElement);

let omitted = 0;
let shown = Infinity;

/** @param {Printed} analysis */
export function showOutput({ output = [], outputOmitted = 0 }) {
  omitted = outputOmitted;
  panel.hidden = !output.length;
  list.replaceChildren(...output.map(({ line, text }) => {
    const item = element('li', {}, element('span', {}, text), element('small', {}, `${t('line')} ${line}`));
    item.addEventListener('mouseenter', () => editor.mark(wholeLine(line)));
    item.addEventListener('mouseleave', () => editor.mark());
    return item;
  }));
  hideLaterLines();
}

function hideLaterLines() {
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  items.forEach((item, i) => (item.hidden = i >= shown));
  const count = Math.min(omitted, shown - items.length);
  rest.textContent = count > 0 ? t('outputOmitted', { count }) : '';
}

/** @param {number} lines how many the program has printed at the debugger's position */
export function showOutputUpTo(lines) {
  if (lines === shown) return;
  shown = lines;
  hideLaterLines();
  panel.scrollTop = panel.scrollHeight;
}
