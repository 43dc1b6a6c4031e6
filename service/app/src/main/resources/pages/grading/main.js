import { byId } from '../shared/dom.js';
import { startPage } from '../shared/shell.js';
import { dropOnClass } from './class-form.js';
import { dropOnPractice } from './practice.js';
import { words } from './words.js';

startPage(words);

const tabs = ['class', 'practice'].map((name) => ({
  tab: byId(`tab-${name}`, HTMLButtonElement),
  panel: byId(name, HTMLElement),
}));
// This must not be the id of an element, or a link to the tab would scroll the page.
const PRACTICE_HASH = '#compare-one';
const isPractice = () => location.hash === PRACTICE_HASH;

function showTab() {
  tabs.forEach(({ tab, panel }, i) => {
    const shown = i === Number(isPractice());
    tab.ariaSelected = String(shown);
    tab.tabIndex = shown ? 0 : -1;
    panel.hidden = !shown;
  });
}

/** @param {number} index */
function chooseTab(index) {
  history.replaceState(null, '', index ? PRACTICE_HASH : location.pathname);
  showTab();
  tabs[index].tab.focus();
}

tabs.forEach(({ tab }, i) => {
  tab.addEventListener('click', () => chooseTab(i));
  tab.addEventListener('keydown', ({ key }) => {
    const next = { ArrowLeft: 1 - i, ArrowRight: 1 - i, Home: 0, End: 1 }[key];
    if (next !== undefined) chooseTab(next);
  });
});
addEventListener('hashchange', showTab);
showTab();

// Accept drops on the whole window. Otherwise a file dropped outside a slot would make the browser open it, and the
// results would be lost.
addEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', ({ relatedTarget }) => {
  if (!relatedTarget) document.body.classList.remove('dragging');
});
addEventListener('drop', (event) => {
  document.body.classList.remove('dragging');
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  (isPractice() ? dropOnPractice : dropOnClass)(files, /** @type {Node} */ (event.target));
});
