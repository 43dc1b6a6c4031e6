// The lexer at work: the characters around the one that it reads, its automaton, and the tokens so far.
import { element } from '../../shared/dom.js';
import { tokenStyle } from '../../shared/fml.js';
import { between } from '../spans.js';
import { shorten, t } from '../text.js';
import { drawAutomaton } from './automaton.js';
import { pane, reveal, visible } from './panes.js';

/** @import {Trace, TraceEvent} from './trace.js' */

const DEAD = 0;
const [EVENTS_BACK, TOKENS_SHOWN, CELLS_EACH_SIDE] = [1000, 12, 24];

const endsToken = (/** @type {TraceEvent} */ { type }) => type === 'accept' || type === 'skip';

/**
 * The reads of the token in progress that still count: those that were neither given back nor led to the dead state.
 * @param {TraceEvent[]} events
 */
function pathOf(events) {
  /** @type {TraceEvent[]} */
  let path = [];
  for (const event of events.slice(events.slice(0, -1).findLastIndex(endsToken) + 1)) {
    if (event.type === 'read' && event.to !== DEAD) path.push(event);
    if (event.type === 'back') path = path.filter((read) => isBefore(read, event.line, event.column));
  }
  return path;
}

/** @type {(place: {line: number, column: number}, line: number, column: number) => boolean} */
const isBefore = (place, line, column) => place.line < line || (place.line === line && place.column < column);

/**
 * @param {TraceEvent} event
 * @param {TraceEvent[]} path
 * @param {Trace} trace
 */
function sentenceOf(event, path, { automaton }) {
  const state = path.at(-1)?.to;
  if (event.type === 'read') {
    const values = { character: visible(event.character), from: event.from, to: event.to };
    return t(event.to === DEAD ? 'readStuck' : 'read', values);
  }
  if (event.type === 'back') return state ? t('giveBack', { state }) : t('giveBackAll');
  if (event.type === 'skip') return t('skipSpace');
  if (!event.text) return t('acceptEnd', { kind: event.kind });
  const values = { kind: event.kind, text: shorten(event.text, 40) };
  const accepts = automaton?.states.find(({ id }) => id === state)?.accepts;
  return t(accepts === 'ID' && event.kind !== 'ID' ? 'acceptWord' : 'accept', values);
}

/**
 * @param {string[]} characters of the event's line
 * @param {TraceEvent} event
 * @param {TraceEvent[]} path
 */
function cellsOf(characters, event, path) {
  const first = Math.max(1, event.column - CELLS_EACH_SIDE);
  const start = path[0] ?? event;
  return characters.slice(first - 1, first + 2 * CELLS_EACH_SIDE).map((character, i) => {
    const place = { line: event.line, column: first + i };
    let role = isBefore(place, event.endLine, event.endColumn) ? `head ${event.to === DEAD ? 'back' : event.type}` : '';
    if (place.column < event.column) role = isBefore(place, start.line, start.column) ? 'done' : 'taken';
    return element('span', { class: role }, visible(character));
  });
}

/**
 * @param {Trace} trace
 * @param {string} source
 * @returns {import('./panes.js').View}
 */
export function lexerView(trace, source) {
  const lines = source.split('\n');
  const automaton = drawAutomaton(trace.automaton ?? { states: [], edges: [] });
  const tape = element('div', { id: 'tape', 'aria-hidden': 'true' });
  const diagram = pane('diagram', t('automaton'), automaton.picture);
  const tokens = element('ol', { id: 'accepted', 'aria-label': t('tokensSoFar') });

  return {
    panes: [tape, diagram, tokens],
    async sceneAt(index, signal) {
      const events = await trace.upTo(index, EVENTS_BACK, signal);
      const event = events[events.length - 1];
      const path = pathOf(events);
      return {
        sentence: sentenceOf(event, path, trace),
        span: event.type === 'read' ? between(path[0] ?? event, event) : event,
        show() {
          const characters = [...lines[event.line - 1] ?? '', ...(event.line < lines.length ? ['\n'] : [])];
          tape.replaceChildren(...cellsOf(characters, event, path));
          reveal(tape, tape.querySelector('.head') ?? undefined);
          const outcome = endsToken(event) ? 'accepted' : event.type === 'read' && event.to === DEAD ? 'stuck' : 'reading';
          const state = path.at(-1)?.to ?? (event.type === 'read' ? event.from : 1);
          reveal(diagram, automaton.light(/** @type {any[]} */ (path), state, outcome));
          tokens.replaceChildren(...events.filter(({ type }) => type === 'accept').slice(-TOKENS_SHOWN).map((token) =>
            element('li', { class: token === event && 'current' },
              element('span', { class: tokenStyle(token.kind) }, shorten(token.text, 16)), element('small', {}, token.kind))));
          tokens.scrollLeft = tokens.scrollWidth;
        },
      };
    },
  };
}
