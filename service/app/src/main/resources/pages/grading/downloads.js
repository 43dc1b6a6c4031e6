// The two downloads of a graded class, and the warning to whoever leaves without them.
import { byId, download } from '../shared/dom.js';
import { t } from './grades.js';
import { Status } from './status.js';

/** @import {Download, Run} from './run.js' */

/** Shows the requests that send the class again. */
export const resultsStatus = new Status(byId('results-status', HTMLElement));
const DOWNLOADS = /** @type {const} */ (['sheet', 'reports']);
const buttonOf = (/** @type {Download} */ kind) => byId(`download-${kind}`, HTMLButtonElement);
/** @type {Run | undefined} */
let run;
let onSaved = () => {};

/**
 * @param {Run | undefined} shown
 * @param {() => void} saved called after a download, which may have brought new warnings
 */
export function showDownloads(shown, saved) {
  resultsStatus.stop();
  resultsStatus.clear();
  run = shown;
  onSaved = saved;
}

export function drawDownloads() {
  if (!run) return;
  const shown = run;
  buttonOf('sheet').textContent = t(shown.request.inputs.sheet ? 'downloadSheet' : 'downloadGrades');
  DOWNLOADS.forEach((kind) => buttonOf(kind).classList.toggle('done', shown.saved(kind) === 'current'));
  byId('download-again', HTMLElement).hidden = !DOWNLOADS.some((kind) => shown.saved(kind) === 'stale');
}

/**
 * The ending follows the content, because a sheet is known by its content and may have been misnamed.
 * @param {string | undefined} given the name of the instructor's sheet
 * @param {Blob} filled
 */
function sheetName(given, filled) {
  if (!given) return 'grades.csv';
  const textEnding = /\.(tsv|txt|xls|csv)$/i.exec(given)?.[0] ?? '.csv';
  return `${given.replace(/\.\w+$/, '')}-filled${filled.type.startsWith('text/') ? textEnding : '.xlsx'}`;
}

/** @type {Set<Download>} Both buttons may be pressed while the server prepares the files. */
const wanted = new Set();

/** @param {Download} kind */
function save(kind) {
  const source = run;
  if (!source) return;
  const isPreparing = wanted.size > 0;
  wanted.add(kind);
  if (isPreparing) return;
  resultsStatus.run(
    (signal) => {
      // The signal is aborted however the task ends.
      signal.addEventListener('abort', () => wanted.clear());
      return source.files({ signal, onProgress: resultsStatus.uploaded });
    },
    (files) => {
      for (const each of wanted) {
        download(each === 'sheet' ? sheetName(source.request.inputs.sheet?.name, files.sheet) : 'reports.zip', files[each]);
        source.markSaved(each);
      }
      onSaved();
    },
  );
}

DOWNLOADS.forEach((kind) => buttonOf(kind).addEventListener('click', () => save(kind)));
// The server stores nothing, so whatever has not been downloaded is lost with the page.
addEventListener('beforeunload', (event) => {
  const shown = run;
  if (shown && !shown.request.isSample && !shown.isStored && DOWNLOADS.some((kind) => shown.saved(kind) !== 'current')) event.preventDefault();
});
