// The program at work: its variables, the calls in progress, and what the next statement will draw.
import { element } from '../../shared/dom.js';
import { showOutputUpTo } from '../output.js';
import { shorten, t } from '../text.js';
import { argumentsOf } from '../views.js';
import { titledPane } from './panes.js';
import { replay } from './replay.js';

/**
 * @import {Trace, TraceEvent} from './trace.js'
 * @typedef {Record<string, number | string | null>} Variables
 */

const MOST_OPERATIONS = 20;

const note = (/** @type {string} */ text) => element('p', { class: 'muted' }, text);

/**
 * Names ignore case, and the server gives them in lower case. This maps each to the way that the program first writes it.
 * @param {string} source
 */
function spellingsOf(source) {
  const words = source.replace(/(?:--|\/\/).*|\/\*[^]*?(?:\*\/|$)/g, ' ').match(/[a-z_]\w*/gi) ?? [];
  return new Map(words.reverse().map((word) => [word.toLowerCase(), word]));
}

/**
 * @param {Map<string, string>} spellings
 * @param {Variables} variables
 * @param {Variables} [before] at the event before, to mark those that have changed since
 */
function tableOf(spellings, variables, before) {
  // Every program has T, but it is of no interest in one that never mentions it.
  const rows = Object.entries(variables).filter(([name]) => name !== 't' || spellings.has(name)).map(([name, value]) =>
    element('tr', { class: before && before[name] !== value && 'changed' },
      element('th', { scope: 'row' }, shorten(spellings.get(name) ?? name, 24)), element('td', {}, String(value ?? t('notFinite')))));
  return rows.length ? element('table', {}, element('tbody', {}, ...rows)) : note(t('noVariables'));
}

/**
 * @param {Map<string, string>} spellings
 * @param {TraceEvent} event
 * @param {TraceEvent} [before]
 */
function variablesOf(spellings, { variables, globals, depth }, before) {
  const own = tableOf(spellings, variables, before?.depth === depth ? before?.variables : undefined);
  if (!globals) return [own];
  return [own, element('h3', {}, t('globals')), tableOf(spellings, globals, before?.globals ?? before?.variables)];
}

/**
 * @param {Map<string, string>} spellings
 * @param {TraceEvent} event
 */
function callsOf(spellings, { calls = [] }) {
  const items = calls.map((/** @type {{function: string, line: number, times: number}} */ call) =>
    element('li', {}, element('span', { class: 'cm-builtin' }, shorten(spellings.get(call.function) ?? call.function, 24)),
      call.times > 1 ? ` ×${call.times} ` : ' ',
      element('small', {}, t('fromLine', { line: call.line }))));
  return [...items, element('li', { class: 'muted' }, t('outsideCalls'))];
}

/** @param {TraceEvent} event */
function operationsOf({ operations = [] }) {
  const items = operations.slice(0, MOST_OPERATIONS).map((/** @type {{op: string, args: number[]}} */ operation) =>
    element('li', {}, element('span', { class: operation.op === 'DRAW' ? 'cm-builtin' : 'cm-keyword' }, operation.op), ' ', argumentsOf(operation)));
  return items.length ? items : [element('li', { class: 'muted' }, t('noOperations'))];
}

/** @param {Trace} trace */
function endingOf({ error, cutShort }) {
  if (cutShort) return t('runTooLong');
  return error ? t('runFailed', { line: error.line, message: error.message }) : t('runEnded');
}

/**
 * @param {Trace} trace
 * @param {string} source
 * @returns {import('./panes.js').View}
 */
export function runView(trace, source) {
  const spellings = spellingsOf(source);
  const [variables, calls, operations] = [element('div'), element('ol'), element('ol')];

  return {
    panes: [
      titledPane('variables', t('variables'), variables),
      titledPane('calls', t('calls'), calls),
      titledPane('next-operations', t('nextOperations'), operations),
    ],
    async sceneAt(index, signal) {
      const ended = index >= trace.count;
      const events = await trace.upTo(Math.min(index, trace.count - 1), 2, signal);
      const event = events[events.length - 1];
      const { error } = trace;
      const running = t(event.type === 'turn' ? 'beforeTurn' : 'beforeStatement', { line: event.line, points: event.points });
      return {
        sentence: ended ? endingOf(trace) : running,
        span: ended && !trace.cutShort ? error : event,
        show() {
          variables.replaceChildren(...variablesOf(spellings, event, events.at(-2)));
          calls.replaceChildren(...callsOf(spellings, ended && !error ? { ...event, calls: [] } : event));
          operations.replaceChildren(...operationsOf(ended ? { ...event, operations: [] } : event));
          showOutputUpTo(ended ? Infinity : event.printed);
          replay(ended && !error ? undefined : event.points);
        },
      };
    },
  };
}
