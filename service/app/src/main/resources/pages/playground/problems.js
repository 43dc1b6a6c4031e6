import { byId, element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { withControlNames } from './controls.js';
import { editor } from './editor.js';
import { t } from './text.js';

/** @typedef {import('../shared/api.js').Diagnostic & {stack?: {function: string, line: number, times: number}[]}} Problem */

/** @param {Problem} problem */
function entry(problem) {
  const { severity, line, column, message, hint, stack = [] } = problem;
  const calls = stack.map((call) =>
    element('span', { class: 'call' }, t('calledAt', call), call.times > 1 ? ` ×${call.times}` : ''));
  const button = element('button', { type: 'button', class: `is-${severity}`, title: problem.code },
    element('span', { class: 'place' }, `${t(severity)} ${line}:${column}`),
    element('span', {}, message, element('span', { class: 'hint' }, hint ?? ''), ...calls));
  button.addEventListener('click', () => {
    editor.putCaret(problem);
    editor.focus();
  });
  return element('li', {}, button);
}

/** @type {Problem[]} */
let shown = [];
const list = () => byId('problems', HTMLElement).replaceChildren(...shown.map(entry));
onLanguageChange(list);

/** @param {Problem[]} problems */
export function showProblems(problems) {
  // Only this hint names options. Others may quote a variable that is called `width`.
  shown = problems.map((problem) =>
    (problem.code === 'POINTS_OFF_CANVAS' ? { ...problem, hint: withControlNames(problem.hint ?? '') } : problem));
  editor.underline(shown);
  list();
}
