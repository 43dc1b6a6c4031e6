// Updates the problems, the open stage and the picture when the program or its options change.
import { ApiError } from '../shared/api.js';
import { byId } from '../shared/dom.js';
import { language } from '../shared/i18n.js';
import { onRecovery } from '../shared/recovery.js';
import { explain } from './controls.js';
import { without } from './link.js';
import { showOutput } from './output.js';
import { requestWithRetry } from './retry.js';
import { showProblems } from './problems.js';
import { showNoStage, showStage, wantedStage } from './stages.js';
import { allowDownloads, markAnalysisOutdated, showFailure, showStatus } from './status.js';
import { t } from './text.js';
import { readPicture, showPicture } from './viewer.js';

/**
 * @import {Work} from './link.js'
 * @import {Analysis} from './views.js'
 */

const workspace = byId('workspace', HTMLElement);
// In milliseconds: when old results are marked as old, when the banner says that the server is silent, and when a
// request is given up. A run takes at most 5 seconds unless the server is set otherwise, but it may have to queue.
const [SLOW, SILENT, LOST] = [700, 8000, 90_000];

let latest = new AbortController();
let timer = 0;
/** These run from the first request that has no answer yet, so that typing on does not put off the mark or the banner. */
let [slowTimer, silentTimer] = [0, 0];
/** The program whose stage and problems are on the page. */
let analysed = '';
/** The analyses of one program, by the stage that was asked for. */
let analyses = { of: '', byStage: /** @type {Map<string, Analysis>} */ (new Map()) };
/** @type {{of: string, picture: import('./viewer.js').Picture} | undefined} */
let drawn;

/** The /render request that produced the current picture, and that picture. */
export const lastDrawing = () => drawn && { json: JSON.parse(drawn.of), png: drawn.picture.png };

const toAnalyze = (/** @type {Work} */ { source, options }) => ({ source, ...without(options, 'style', 'yAxis', 'optimize') });
const toRender = (/** @type {Work} */ { source, options }) => ({ source, ...without(options, 'optimize') });
const isAnalysed = (/** @type {Work} */ work) => analysed === JSON.stringify(toAnalyze(work));
const isDrawn = (/** @type {Work} */ work) => drawn?.of === JSON.stringify(toRender(work));

/**
 * Any request in progress is aborted at once, so that an old reply can never replace a newer one.
 * @param {() => Work} work gives what is in the editor
 * @param {number} delay in milliseconds
 */
export function refresh(work, delay) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  workspace.setAttribute('aria-busy', 'true');
  if (!isDrawn(work())) allowDownloads(false);
  clearTimeout(timer);
  timer = setTimeout(async () => {
    slowTimer ||= setTimeout(() => markAsWaiting(work(), () => t('running')), SLOW);
    try {
      await update(work(), signal);
    } catch (error) {
      if (signal.aborted) return;
      showError(error, work());
      onRecovery(error, signal, () => refresh(work, 0));
    }
    if (signal.aborted) return;
    [slowTimer, silentTimer].forEach(clearTimeout);
    slowTimer = silentTimer = 0;
    workspace.setAttribute('aria-busy', 'false');
  }, delay);
}

/**
 * @param {Work} work
 * @param {() => string} reason
 */
function markAsWaiting(work, reason) {
  markAnalysisOutdated(!isAnalysed(work));
  if (!isDrawn(work)) showStatus('waiting', reason);
  // The program may change while the wait goes on, so the next request sets the timer again.
  slowTimer = 0;
}

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 */
async function update(work, signal) {
  const analysis = await analyze(work, signal);
  showProblems(analysis.diagnostics);
  showOutput(analysis);
  analysed = JSON.stringify(toAnalyze(work));
  markAnalysisOutdated(false);
  showFailure('');
  if (analysis.ok) {
    const { width, height } = await draw(work, signal);
    showStatus('drawn', () => t('drawn', { size: `${width} × ${height}`, points: analysis.stats.points, steps: analysis.stats.steps }));
  } else {
    showErrorCount(analysis.diagnostics);
  }
  showFailure('');
}

/**
 * @param {string} path
 * @param {object} json
 * @param {Work} work which the request is for
 * @param {AbortSignal} signal
 */
async function post(path, json, work, signal) {
  const answered = () => {
    clearTimeout(silentTimer);
    silentTimer = 0;
  };
  silentTimer ||= setTimeout(() => {
    silentTimer = 0;
    // The time that the user takes to enter a key is not the server's silence.
    if (!document.getElementById('key-dialog')) showFailure(() => t('silent'));
  }, SILENT);
  const reply = await requestWithRetry(path, { json, signal, timeout: LOST }, (refusal) => {
    if (signal.aborted) return;
    answered();
    clearTimeout(slowTimer);
    markAsWaiting(work, () => t('waiting', { reason: explain(refusal) }));
  });
  answered();
  return reply;
}

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
async function analyze(work, signal) {
  const program = toAnalyze(work);
  const of = language() + JSON.stringify(program);
  if (analyses.of !== of) analyses = { of, byStage: new Map() };
  const { byStage } = analyses;

  /** @param {object} stage */
  async function ask(stage) {
    const key = JSON.stringify(stage);
    const analysis = byStage.get(key) ?? (await (await post('/analyze', { ...program, ...stage }, work, signal)).json());
    signal.throwIfAborted();
    byStage.set(key, analysis);
    return analysis;
  }

  const stage = wantedStage();
  try {
    const analysis = await ask({ ...stage, optimize: stage.stages === 'operations' && 'optimize' in work.options });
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
async function draw(work, signal) {
  const json = toRender(work);
  const of = JSON.stringify(json);
  if (drawn?.of !== of) {
    const picture = await readPicture(await post('/render', json, work, signal), work.options.yAxis === 'up');
    if (signal.aborted) URL.revokeObjectURL(picture.url);
    signal.throwIfAborted();
    drawn = { of, picture };
    showPicture(picture);
  }
  signal.throwIfAborted();
  return drawn.picture;
}

/** @param {import('../shared/api.js').Diagnostic[]} diagnostics */
function showErrorCount(diagnostics) {
  const count = diagnostics.filter(({ severity }) => severity === 'error').length;
  showStatus('wrong', () => t(count === 1 ? 'oneError' : 'errors', { count }));
}

/**
 * @param {unknown} error
 * @param {Work} work
 */
function showError(error, work) {
  const diagnostics = error instanceof ApiError ? error.diagnostics : [];
  showProblems(diagnostics);
  markAnalysisOutdated(!isAnalysed(work));
  showFailure(diagnostics.length ? '' : () => t('failure', { reason: explain(error) }));
  if (diagnostics.length) showErrorCount(diagnostics);
  else showStatus('wrong', () => t('notDrawn'));
}
