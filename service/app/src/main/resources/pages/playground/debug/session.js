// The state of the debugger: the trace that it is in, its position there, and the one task that may move it.
import { byId, element } from '../../shared/dom.js';
import { explain } from '../controls.js';
import { without } from '../link.js';
import { showOutputUpTo } from '../output.js';
import { requestWithRetry } from '../retry.js';
import { t } from '../text.js';
import { lexerView } from './lexer-view.js';
import { parserView } from './parser-view.js';
import { hideRing } from './picking.js';
import { replay, startReplay } from './replay.js';
import { runView } from './run-view.js';
import { markEvent } from './source.js';
import { openTrace } from './trace.js';

/**
 * @import {Work} from '../link.js'
 * @import {Stage, Trace, TraceEvent} from './trace.js'
 */

const TIMEOUT = 30_000;

const panel = byId('debugger', HTMLElement);
const body = byId('debug-view', HTMLElement);
const sentence = byId('debug-sentence', HTMLElement);

/** @type {{trace: Trace, view: import('./panes.js').View, index: number, event?: TraceEvent} | undefined} */
let session;
let task = new AbortController();
let moved = () => {};

/** Nothing while the debugger is closed, or its trace is being fetched. */
export const current = () => session;

/** @param {() => void} listener called when `current` has changed */
export const onMove = (listener) => (moved = listener);

/**
 * @param {string} text
 * @param {boolean} [wrong]
 */
export function say(text, wrong = false) {
  sentence.textContent = text;
  sentence.classList.toggle('wrong', wrong);
}

/**
 * Runs a task in place of the one in progress, so that a late reply can never move the debugger.
 * @param {(signal: AbortSignal) => Promise<void>} action
 * @param {(error: unknown, signal: AbortSignal) => void} [onFailure]
 */
export async function perform(action, onFailure = (error) => say(explain(error), true)) {
  task.abort();
  const { signal } = (task = new AbortController());
  panel.setAttribute('aria-busy', 'true');
  try {
    await action(signal);
  } catch (error) {
    if (signal.aborted) return;
    onFailure(error, signal);
    moved();
  }
  if (!signal.aborted) panel.setAttribute('aria-busy', 'false');
}

/**
 * @param {Work} work
 * @param {object} query
 * @param {AbortSignal} signal
 * @returns {Promise<import('./trace.js').Reply>}
 */
export async function ask({ source, options }, query, signal) {
  const json = { source, ...without(options, 'style', 'yAxis', 'optimize'), ...query };
  const reply = await (await requestWithRetry('/trace', { json, signal, timeout: TIMEOUT })).json();
  signal.throwIfAborted();
  return reply;
}

/**
 * @param {Stage} stage
 * @param {Work} work
 * @param {AbortSignal} opening
 */
export const fetchTrace = (stage, work, opening) => openTrace(stage, (query, signal) => ask(work, query, signal), opening);

/**
 * @param {Trace} trace
 * @param {Work} work of which it is the trace
 */
export function enter(trace, work) {
  const view = {
    lexer: () => lexerView(trace, work.source),
    parser: () => parserView(trace, work.options.dialect ?? 'standard'),
    run: () => runView(trace, work.source),
  }[trace.stage]();
  session = { trace, view, index: 0 };
  startReplay(work);
  body.replaceChildren(...(trace.count ? view.panes : [element('p', {}, t(trace.error ? 'mendFirst' : 'nothing'))]));
  body.classList.remove('old');
  say('');
}

/** Forgets the trace. Its view stays, dimmed, so that the panel does not flicker while the user types. */
export function leave() {
  session = undefined;
  body.classList.add('old');
  markEvent();
  hideRing();
  replay();
  showOutputUpTo(Infinity);
  moved();
}

/**
 * @param {number} wanted
 * @param {AbortSignal} signal
 */
export async function goTo(wanted, signal) {
  if (!session?.trace.count) return moved();
  const { trace, view } = session;
  const index = Math.max(0, Math.min(trace.last, wanted));
  const event = await trace.at(index, signal);
  const scene = await view.sceneAt(index, signal);
  signal.throwIfAborted();
  session = { trace, view, index, event };
  say(scene.sentence, event ? event.type === 'error' : Boolean(trace.error));
  scene.show();
  markEvent(scene.span);
  hideRing();
  moved();
}
