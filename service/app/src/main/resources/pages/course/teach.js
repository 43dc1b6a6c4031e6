// The instructor's page: the grading page, kept up to date from the course's store.
import './pass.js';
import { snapshot } from '../grading/files.js';
import { fullNameOf } from '../grading/grades.js';
import { updateResults } from '../grading/results.js';
import { Slot } from '../grading/slot.js';
import { words } from '../grading/words.js';
import { confirmLoss } from '../shared/confirm.js';
import { byId, element } from '../shared/dom.js';
import { onLanguageChange, when } from '../shared/i18n.js';
import { onNewKey } from '../shared/key.js';
import { messageOf } from '../shared/message.js';
import { startPage } from '../shared/shell.js';
import { ask, linkToCourse, route, t, termsOf } from './course.js';
import { fetchClass, LiveRun } from './live-run.js';

/**
 * @typedef {{student: string, name: string, failures: number, error: string, nextTry: string, givenUp: boolean}} Stuck
 * @typedef {{revision: string, published: boolean, awaitsRelease: boolean, submissions: number, waiting: number, scoresToSend: number, stuck: Stuck[]}} Status
 */

const POLL = 3000;
// A large class takes the server a while, so the page rests for several times as long as it waited.
const REST_PER_WAIT = 5;
const MOST_NAMED = 300;

const failure = element('p', { class: 'notice error', role: 'alert', hidden: true });
const facts = element('div');
const notStarted = element('details', { id: 'not-started', hidden: true });

const sheetSlot = new Slot('sheet', async () => {
  sheet = await sheetSlot.read(snapshot).catch(() => null);
  refresh(true);
});

/** @type {File | null} */
let sheet = null;
/** @type {(import('./course.js').Assignment & import('./course.js').Caller) | undefined} */
let assignment;
/** @type {LiveRun | undefined} */
let run;
let shownRevision = '';
let timer = 0;
let newest = 0;

/** @param {unknown} error */
function fail(error) {
  failure.textContent = messageOf(error);
  failure.hidden = false;
}

/**
 * @param {'regrade' | 'resend' | 'publish' | 'release'} action
 * @param {string} [question] asked first
 */
function button(action, question) {
  const made = element('button', { id: action, type: 'button', hidden: assignment?.role !== 'staff' }, t(action));
  made.addEventListener('click', async () => {
    if (!question || (await confirmLoss(question, t(action)))) await ask(`${route}/${action}`, { json: {} }).then(() => refresh(true), fail);
  });
  return made;
}

/**
 * @param {import('./course.js').Assignment} shown
 * @param {Status} status
 */
function drawStatus(shown, { published, awaitsRelease, submissions, waiting, scoresToSend, stuck }) {
  const items = stuck.map((score) => element('li', {}, t(score.givenUp ? 'refusedScore' : 'stuckScore', { who: fullNameOf(score), count: score.failures, time: when(score.nextTry), error: score.error })));
  const next = element('div', {},
    element('p', { id: 'live-counts' }, t('liveCounts', { submissions, waiting, scores: scoresToSend }), ' ', element('span', { class: 'muted' }, termsOf(shown))),
    published ? '' : element('p', { id: 'unpublished', class: 'notice warning' }, t('publishNote'), ' ', button('publish')),
    awaitsRelease ? element('p', { id: 'awaits-release', class: 'notice warning' }, t(shown.closes ? 'releaseAtClosing' : 'releaseByHand'), ' ', button('release', t('releaseQuestion'))) : '',
    stuck.length ? element('div', { id: 'stuck', class: 'notice warning' }, element('b', {}, t('stuck')), element('ul', {}, ...items), button('resend')) : '',
    element('div', { class: 'actions' }, element('a', { class: 'button', href: location.pathname.replace('/teach/', '/learn/') }, t('tryIt')), button('regrade', t('regradeQuestion'))));
  // Drawing the same again would take the focus from a button.
  if (!next.isEqualNode(facts.firstChild)) facts.replaceChildren(next);
}

/** @param {import('../grading/grades.js').Result[]} results */
function drawNotStarted(results) {
  const idle = results.filter(({ file }) => file === null);
  notStarted.hidden = !idle.length;
  notStarted.replaceChildren(element('summary', {}, t('notStarted', { count: idle.length, all: results.length })), idle.slice(0, MOST_NAMED).map(fullNameOf).join(', '), idle.length > MOST_NAMED ? ' …' : '');
}

/** @param {boolean} [always] whether to fetch the results even if nothing has been handed in since */
async function refresh(always = false) {
  clearTimeout(timer);
  const [mine, started] = [++newest, Date.now()];
  if (always) shownRevision = '';
  try {
    await run?.mark();
    /** @type {Status} */
    const status = await ask(`${route}/status`);
    const shown = (status.revision === shownRevision && assignment) || (await ask(route));
    assignment = shown;
    drawStatus(shown, status);
    const edits = run?.edits;
    const isWanted = () => mine === newest && edits === run?.edits && !document.querySelector('dialog[open], .pair[open], #results-status .busy:not([hidden])');
    const graded = status.revision !== shownRevision && (!shownRevision || isWanted()) && (await fetchClass(sheet));
    if (graded && mine === newest && run?.isSaved !== false && (!shownRevision || isWanted())) {
      shownRevision = status.revision;
      run = new LiveRun(shown.title, graded, sheet);
      updateResults(run);
      drawNotStarted(graded.results);
    }
    failure.hidden = true;
  } catch (error) {
    fail(error);
  }
  if (mine === newest) timer = setTimeout(refresh, Math.max(POLL, Math.min(REST_PER_WAIT * (Date.now() - started), 20 * POLL)));
}

startPage(words);
linkToCourse();
document.body.classList.add('live');
byId('class-form', HTMLElement).before(element('section', { id: 'live', class: 'card panel' }, element('div', {}, failure, facts, notStarted), sheetSlot.node));
onLanguageChange(() => refresh(true));
onNewKey(() => refresh(true));
addEventListener('beforeunload', (event) => run?.isSaved !== false || event.preventDefault());
await refresh();
