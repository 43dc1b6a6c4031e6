// The buttons, keys and slider that move the debugger through its trace.
import { byId } from '../../shared/dom.js';
import { onLanguageChange } from '../../shared/i18n.js';
import { editor } from '../editor.js';
import { t } from '../text.js';
import { breakpoint, out, over } from './moves.js';
import { current, goTo, onMove, perform, say } from './session.js';
import { breakpointLines, onLineNumberClick, toggleBreakpoint } from './source.js';

/**
 * @import {Target} from './moves.js'
 * @import {Stage, TraceEvent} from './trace.js'
 */

/** At the speed that shows a whole trace in a fixed time, each frame skips as many events as it must. */
const [WHOLE_MILLISECONDS, FRAME_MILLISECONDS] = [10_000, 80];

const panel = byId('debugger', HTMLElement);
const slider = byId('debug-slider', HTMLInputElement);
const field = byId('debug-index', HTMLInputElement);
const speed = byId('debug-speed', HTMLSelectElement);
const buttonOf = (/** @type {string} */ command) => byId(`debug-${command}`, HTMLElement);

/** @type {AbortSignal | undefined} */
let playing;
/** @type {{index: number, signal: AbortSignal} | undefined} A move that is waiting for its page of events. */
let pending;

const isPlaying = () => Boolean(playing && !playing.aborted);
const position = () => (pending && !pending.signal.aborted ? pending.index : current()?.index ?? 0);

/** @param {number} index */
const jump = (index) => perform(async (signal) => {
  pending = { index: Math.max(0, Math.min(current()?.trace.last ?? 0, index)), signal };
  try {
    await goTo(index, signal);
  } finally {
    if (!signal.aborted) pending = undefined;
  }
});

/**
 * The position of a target, or the last one if the trace ends first.
 * @param {(stage: Stage, event: TraceEvent) => Target | undefined} targetOf
 * @param {AbortSignal} signal
 */
async function locate(targetOf, signal) {
  const { trace, event } = current() ?? {};
  const target = trace && event && targetOf(trace.stage, event);
  return (target && await trace.find(event.index + 1, target.filter, target.test, signal)) ?? trace?.last ?? 0;
}

/** @type {(stage: Stage, event: TraceEvent) => Target | undefined} */
const nextBreakpoint = (stage, event) => breakpoint(stage, event, breakpointLines());

/** @param {(stage: Stage, event: TraceEvent) => Target | undefined} targetOf */
const seek = (targetOf) => perform(async (signal) => goTo(await locate(targetOf, signal), signal));

/** Plays up to the next breakpoint. From the end, it starts again. */
const play = () => perform(async (signal) => {
  playing = signal;
  try {
    showState();
    if (position() === current()?.trace.last) await goTo(0, signal);
    let [lines, stop] = [String(breakpointLines()), await locate(nextBreakpoint, signal)];
    let lastFrame = performance.now();
    while (position() < stop) {
      const [whole, now] = [speed.value === 'whole', performance.now()];
      const stride = whole ? Math.floor(((current()?.trace.count ?? 0) * (now - lastFrame)) / WHOLE_MILLISECONDS) : 1;
      if (stride) lastFrame = now;
      await goTo(Math.min(stop, position() + stride), signal);
      if (position() === stop) break;
      await new Promise((resolve) => setTimeout(resolve, whole ? FRAME_MILLISECONDS : 1000 / Number(speed.value)));
      signal.throwIfAborted();
      if (lines !== String(breakpointLines())) [lines, stop] = [String(breakpointLines()), await locate(nextBreakpoint, signal)];
    }
  } finally {
    if (playing === signal) playing = undefined;
    showState();
  }
});

/** @param {number} line */
function switchBreakpoint(line) {
  toggleBreakpoint(line);
  say(t(breakpointLines().includes(line) ? 'breakpointSet' : 'breakpointCleared', { line }));
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  first: () => jump(0),
  back: () => jump(position() - 1),
  step: () => jump(position() + 1),
  over: () => seek(over),
  out: () => seek(out),
  continue: () => seek(nextBreakpoint),
  last: () => jump(Infinity),
  play: () => (isPlaying() ? jump(position()) : play()),
  breakpoint: () => switchBreakpoint(editor.caret().line),
};

/** @type {Record<string, string | undefined>} A presenter's remote control sends Page Up and Page Down. */
const KEYS = {
  ArrowLeft: 'back', PageUp: 'back', ArrowRight: 'step', PageDown: 'step', ArrowDown: 'over', ArrowUp: 'out',
  Home: 'first', End: 'last', p: 'play', c: 'continue',
};
/** @type {Record<string, string | undefined>} These also work from the editor and the picture. */
const FUNCTION_KEYS = { F8: 'continue', F9: 'breakpoint', F10: 'over' };

/** @param {string} command */
function isPossible(command) {
  const { trace, event } = current() ?? {};
  if (command === 'breakpoint') return true;
  if (!trace?.count) return false;
  if (command === 'first' || command === 'back') return position() > 0;
  if (command === 'out' && !(event && out(trace.stage, event))) return false;
  return command === 'play' || position() < trace.last;
}

function showState() {
  const { trace, index = 0 } = current() ?? {};
  // A button that is really disabled would lose the focus, and the keys with it.
  for (const command of Object.keys(COMMANDS)) buttonOf(command).setAttribute('aria-disabled', String(!isPossible(command)));
  buttonOf('play').textContent = t(isPlaying() ? 'pause' : 'play');
  // A screen reader could not keep up with playing.
  byId('debug-sentence', HTMLElement).setAttribute('aria-live', isPlaying() ? 'off' : 'polite');
  if (!trace) return;
  const total = trace.count && trace.last + 1;
  slider.max = String(trace.last);
  slider.value = String(index);
  slider.setAttribute('aria-valuetext', t('stepOf', { step: index + 1, total }));
  field.max = String(total);
  field.value = total ? String(index + 1) : '';
  byId('debug-count', HTMLElement).textContent = t('ofPages', { pages: total });
  buttonOf('over').title = t(`${trace.stage}Over`);
  buttonOf('out').title = t(`${trace.stage}Out`);
}

/** @param {string} command */
const run = (command) => isPossible(command) && COMMANDS[command]();

/**
 * @param {KeyboardEvent} event
 * @param {string} [command]
 */
function runByKey(event, command) {
  if (!command || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  run(command);
}

export function startControls() {
  for (const command of Object.keys(COMMANDS)) buttonOf(command).addEventListener('click', () => run(command));
  slider.addEventListener('input', () => current() && jump(slider.valueAsNumber));
  field.addEventListener('change', () => current() && jump(field.value ? Math.floor(field.valueAsNumber) - 1 : position()));
  panel.addEventListener('keydown', (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const scrolls = target.matches('.pane:focus-visible') && event.key.startsWith('Arrow');
    if (target !== field && target !== speed && !scrolls) runByKey(event, KEYS[event.key] ?? KEYS[event.key.toLowerCase()]);
  });
  addEventListener('keydown', (event) => panel.hidden || runByKey(event, FUNCTION_KEYS[event.key]));
  onLineNumberClick((line) => panel.hidden || switchBreakpoint(line));
  onMove(showState);
  onLanguageChange(showState);
  showState();
}
