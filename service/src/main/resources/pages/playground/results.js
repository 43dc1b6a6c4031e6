// Updates the problems, the open stage and the picture when the program or its options change.
import { ApiError } from '../shared/api.js';
import { byId } from '../shared/dom.js';
import { language } from '../shared/i18n.js';
import { without } from './link.js';
import { messageOf } from './notice.js';
import { showOutput } from './output.js';
import { requestWithRetry } from './retry.js';
import { showProblems } from './problems.js';
import { showNoStage, showStage, wantedStage } from './stages.js';
import { t } from './text.js';
import { markOutdated, readPicture, showPicture } from './viewer.js';

/**
 * @import {Work} from './link.js'
 * @import {Analysis} from './views.js'
 */

const workspace = byId('workspace', HTMLElement);
const status = byId('status', HTMLElement);

let latest = new AbortController();
let timer = 0;
/** The analyses of one program, by the stage that was asked for. */
let analyses = { of: '', byStage: /** @type {Map<string, Analysis>} */ (new Map()) };
/** @type {{of: string, picture: import('./viewer.js').Picture} | undefined} */
let drawn;

/** The /render request that produced the current picture, and that picture. */
export const lastDrawing = () => drawn && { json: JSON.parse(drawn.of), png: drawn.picture.png };

/**
 * Any request in progress is aborted at once, so that an old reply can never replace a newer one.
 * @param {() => Work} work read only when the delay is over
 * @param {number} delay in milliseconds
 */
export function refresh(work, delay) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  workspace.setAttribute('aria-busy', 'true');
  clearTimeout(timer);
  timer = setTimeout(async () => {
    try {
      await update(work(), signal);
    } catch (error) {
      if (!signal.aborted) showFailure(error);
    }
    if (!signal.aborted) workspace.setAttribute('aria-busy', 'false');
  }, delay);
}

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 */
async function update(work, signal) {
  const analysis = await analyze(work, signal);
  showProblems(analysis.diagnostics);
  showOutput(analysis);
  if (analysis.ok) {
    const { width, height } = await draw(work, signal);
    showStatus(true, t('drawn', { size: `${width} × ${height}`, points: analysis.stats.points, steps: analysis.stats.steps }));
  } else {
    showErrorCount(analysis.diagnostics);
  }
  byId('failure', HTMLElement).hidden = true;
}

/**
 * @param {string} path
 * @param {object} json
 * @param {AbortSignal} signal
 */
const post = (path, json, signal) => requestWithRetry(path, { json, signal }, (refusal) => {
  if (!signal.aborted) status.textContent = t('waiting', { reason: refusal.message });
});

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
async function analyze({ source, options }, signal) {
  const program = { source, ...without(options, 'style', 'yAxis', 'optimize') };
  const of = language() + JSON.stringify(program);
  if (analyses.of !== of) analyses = { of, byStage: new Map() };
  const { byStage } = analyses;

  /** @param {object} stage */
  async function ask(stage) {
    const key = JSON.stringify(stage);
    const analysis = byStage.get(key) ?? (await (await post('/analyze', { ...program, ...stage }, signal)).json());
    signal.throwIfAborted();
    byStage.set(key, analysis);
    return analysis;
  }

  const stage = wantedStage();
  try {
    const analysis = await ask({ ...stage, optimize: stage.stages === 'operations' && 'optimize' in options });
    showStage(analysis);
    return analysis;
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'RESULT_TOO_LARGE')) throw error;
    signal.throwIfAborted();
    showNoStage(t('stageTooLarge'));
    return ask({ stages: 'operations', limit: 0 });
  }
}

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 */
async function draw({ source, options }, signal) {
  const json = { source, ...without(options, 'optimize') };
  const of = JSON.stringify(json);
  if (drawn?.of !== of) {
    const picture = await readPicture(await post('/render', json, signal), options.yAxis === 'up');
    if (signal.aborted) URL.revokeObjectURL(picture.url);
    signal.throwIfAborted();
    drawn = { of, picture };
    showPicture(picture);
  }
  signal.throwIfAborted();
  return drawn.picture;
}

/**
 * @param {boolean} ok
 * @param {string} text
 */
function showStatus(ok, text) {
  status.textContent = text;
  status.classList.toggle('wrong', !ok);
  markOutdated(!ok);
  for (const id of ['save-png', 'save-svg']) byId(id, HTMLButtonElement).disabled = !ok;
}

/** @param {import('../shared/api.js').Diagnostic[]} diagnostics */
function showErrorCount(diagnostics) {
  const count = diagnostics.filter(({ severity }) => severity === 'error').length;
  showStatus(false, count === 1 ? t('oneError') : t('errors', { count }));
}

/** @param {unknown} error */
function showFailure(error) {
  const diagnostics = error instanceof ApiError ? error.diagnostics : [];
  showProblems(diagnostics);
  byId('failure', HTMLElement).hidden = diagnostics.length > 0;
  if (diagnostics.length) return showErrorCount(diagnostics);
  byId('failure-text', HTMLElement).textContent = t('failure', { reason: messageOf(error) });
  showStatus(false, t('notDrawn'));
}
