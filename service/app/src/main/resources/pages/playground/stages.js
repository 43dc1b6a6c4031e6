// The tabs of the compiler's stages, and the pager below them.
import { byId, element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { editor } from './editor.js';
import { panel } from './items.js';
import { t } from './text.js';
import { PAGE_ROWS, VIEWS } from './views.js';

/** @import {Analysis, Stage, View} from './views.js' */

const STAGES = /** @type {Stage[]} */ (Object.keys(VIEWS));
const tabOf = (/** @type {Stage} */ name) => byId(`tab-${name}`, HTMLElement);
const pageField = byId('page', HTMLInputElement);

/** @type {Stage} */
let stage = 'ast';
let page = 0;
/** @type {View | undefined} */
let view;
/** @type {((place: import('./spans.js').Place) => void) | undefined} */
let pointOut;
let followsCaret = true;
/** @type {Analysis | undefined} */
let shownAnalysis;
let askServer = () => {};

/** @param {() => void} listener called when `wantedStage` has changed */
export const onStageWanted = (listener) => (askServer = listener);

/** The options of /analyze that give what the open tab shows, and no more. */
export const wantedStage = () =>
  ({ stages: stage, spans: true, ...(stage === 'operations' && { offset: page * PAGE_ROWS, limit: PAGE_ROWS }) });

/** @param {string} message shown in place of the stage */
export function showNoStage(message) {
  view = pointOut = shownAnalysis = undefined;
  panel.replaceChildren(element('p', {}, message));
  byId('pager', HTMLElement).hidden = true;
  byId('caption', HTMLElement).textContent = '';
}

/** @param {Analysis} analysis */
export function showStage(analysis) {
  view = VIEWS[stage](analysis);
  if (!view.pages) showNoStage(t(analysis.ok ? 'nothing' : 'mendFirst'));
  shownAnalysis = analysis;
  if (!view) return;
  if (page >= view.pages) {
    page = view.pages - 1;
    if (stage === 'operations') return askServer();
  }
  const atCaret = followsCaret ? view.pageAt?.(editor.caret()) ?? -1 : -1;
  if (atCaret >= 0) page = atCaret;
  drawPage(view);
  if (followsCaret) pointOut?.(editor.caret());
}

/** @param {View} shown */
function drawPage({ show, caption, unit, pages }) {
  // Fill the bar first, because a tree is scaled to the space that remains.
  byId('caption', HTMLElement).textContent = caption;
  byId('pager', HTMLElement).hidden = pages < 2;
  byId('page-unit', HTMLElement).textContent = unit;
  byId('pages', HTMLElement).textContent = t('ofPages', { pages });
  pageField.value = String(page + 1);
  pageField.max = String(pages);
  const hadFocus = panel.contains(document.activeElement);
  pointOut = show(page);
  if (hadFocus) /** @type {HTMLElement | null} */ (panel.querySelector('[tabindex="0"]'))?.focus();
}

/** @param {number} wanted */
function turnTo(wanted) {
  if (!view) return;
  page = Math.max(0, Math.min(view.pages - 1, Math.floor(wanted)));
  pageField.value = String(page + 1);
  followsCaret = false;
  panel.scrollTo(0, 0);
  if (stage === 'operations') askServer();
  else drawPage(view);
}

/** @param {Stage} chosen */
function select(chosen) {
  [stage, page, followsCaret] = [chosen, 0, true];
  for (const name of STAGES) {
    tabOf(name).setAttribute('aria-selected', String(name === stage));
    tabOf(name).tabIndex = name === stage ? 0 : -1;
  }
  panel.setAttribute('aria-labelledby', tabOf(stage).id);
  byId('optimize', HTMLElement).hidden = stage !== 'operations';
  showNoStage('');
  askServer();
}

STAGES.forEach((name, at) => {
  tabOf(name).addEventListener('click', () => name === stage || select(name));
  tabOf(name).addEventListener('keydown', (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    select(STAGES[(to + STAGES.length) % STAGES.length]);
    tabOf(stage).focus();
  });
});
byId('previous', HTMLElement).addEventListener('click', () => turnTo(page - 1));
byId('next', HTMLElement).addEventListener('click', () => turnTo(page + 1));
pageField.addEventListener('change', () => turnTo(Number(pageField.value) - 1));

editor.onCaret(() => {
  followsCaret = true;
  const atCaret = view?.pageAt?.(editor.caret()) ?? -1;
  if (view && atCaret >= 0 && atCaret !== page) {
    page = atCaret;
    drawPage(view);
  }
  pointOut?.(editor.caret());
});
onLanguageChange(() => shownAnalysis && showStage(shownAnalysis));
select(stage);
