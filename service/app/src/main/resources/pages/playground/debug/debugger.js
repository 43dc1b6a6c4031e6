// Opens and closes the debugger, and keeps its trace in step with the program. The server keeps no state: it replays
// the program for each page of events.
import { byId } from '../../shared/dom.js';
import { onLanguageChange } from '../../shared/i18n.js';
import { onNewKey } from '../../shared/key.js';
import { onRecovery } from '../../shared/recovery.js';
import { explain } from '../controls.js';
import { editor } from '../editor.js';
import { notifyFailure } from '../notice.js';
import { onOptionChange } from '../options.js';
import { t } from '../text.js';
import { startControls } from './controls.js';
import { onPick } from './picking.js';
import { ask, current, enter, fetchTrace, goTo, leave, perform, say } from './session.js';
import { clearBreakpoints } from './source.js';

/** @import {Stage} from './trace.js' */

const TYPING_PAUSE = 400;
/** @type {Stage[]} */
const STAGES = ['lexer', 'parser', 'run'];

const workspace = byId('workspace', HTMLElement);
const panel = byId('debugger', HTMLElement);
const opener = byId('debug-open', HTMLElement);
const retry = byId('debug-retry', HTMLElement);
const tabOf = (/** @type {Stage} */ name) => byId(`debug-${name}`, HTMLElement);

/** @type {Stage} */
let stage = 'lexer';
/** Where the user was in each stage, so that an edit or a look at another stage does not lose the place. */
let places = { lexer: 0, parser: 0, run: 0 };
/** @type {() => import('../link.js').Work} */
let work;

function leaveTrace() {
  const { trace, index = 0 } = current() ?? {};
  if (trace?.count) places[trace.stage] = index;
  leave();
}

/** @param {Stage} chosen */
function showPanel(chosen) {
  stage = workspace.dataset.debugging = chosen;
  panel.hidden = false;
  retry.hidden = true;
  for (const name of STAGES) {
    tabOf(name).setAttribute('aria-selected', String(name === stage));
    tabOf(name).tabIndex = name === stage ? 0 : -1;
  }
  byId('debug-view', HTMLElement).setAttribute('aria-labelledby', tabOf(stage).id);
}

/** @param {number} [delay] in milliseconds */
function reload(delay = 0) {
  if (panel.hidden) return;
  leaveTrace();
  retry.hidden = true;
  say(t('tracing'));
  perform(async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    signal.throwIfAborted();
    const traced = work();
    enter(await fetchTrace(stage, traced, signal), traced);
    await goTo(places[stage], signal);
  }, (error, signal) => {
    say(explain(error), true);
    onRecovery(error, signal, () => reload());
    retry.hidden = false;
  });
}

/** @param {Stage} chosen */
function open(chosen) {
  showPanel(chosen);
  byId('debug-view', HTMLElement).replaceChildren();
  reload();
}

function close() {
  leaveTrace();
  perform(async () => {});
  panel.hidden = true;
  delete workspace.dataset.debugging;
  opener.focus();
}

/**
 * A click that finds no ink does not open the debugger, because a click also just gives the picture the focus.
 * @param {import('./picking.js').Pick} pick
 */
function goToPixel({ pixel, within, showRing }) {
  perform(async (signal) => {
    const traced = work();
    const { events } = await ask(traced, { stage: 'run', pixel: `${pixel.x},${pixel.y}`, within }, signal);
    const index = events.at(0)?.index;
    if (index === undefined && panel.hidden) return;
    if (!current()) {
      const trace = await fetchTrace('run', traced, signal);
      showPanel('run');
      enter(trace, traced);
      workspace.scrollIntoView();
    }
    await goTo(index ?? current()?.index ?? 0, signal);
    if (index === undefined) return say(t('noInk'));
    showRing();
    byId('debug-step', HTMLElement).focus({ preventScroll: true });
  }, (error) => (panel.hidden ? notifyFailure(error) : say(explain(error), true)));
}

/** @param {() => import('../link.js').Work} currentWork */
export function startDebugger(currentWork) {
  work = currentWork;
  startControls();
  opener.addEventListener('click', () => {
    const shown = document.querySelector('#tabs [aria-selected=true]')?.id ?? '';
    open(shown === 'tab-parseTree' ? 'parser' : shown === 'tab-operations' ? 'run' : shown === 'tab-tokens' ? 'lexer' : stage);
    byId('debug-step', HTMLElement).focus({ preventScroll: true });
    workspace.scrollIntoView();
  });
  byId('debug-close', HTMLElement).addEventListener('click', close);
  panel.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  retry.addEventListener('click', () => reload());
  STAGES.forEach((name, at) => {
    tabOf(name).addEventListener('click', (event) => {
      if (name !== stage) open(name);
      // After a click with the mouse, the arrow keys should step rather than change the tab.
      if (event.detail) byId('debug-step', HTMLElement).focus({ preventScroll: true });
    });
    tabOf(name).addEventListener('keydown', (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      open(STAGES[(to + STAGES.length) % STAGES.length]);
      tabOf(stage).focus();
    });
  });
  onPick(goToPixel);

  /** A pick may be under way while the debugger is closed, and it is for the program as it was. */
  const changed = () => (panel.hidden ? perform(async () => {}) : reload(TYPING_PAUSE));
  editor.onChange((typed) => {
    changed();
    if (typed) return;
    places = { lexer: 0, parser: 0, run: 0 };
    clearBreakpoints();
  });
  onOptionChange(changed);
  onLanguageChange(() => reload());
  onNewKey(() => reload());
}
