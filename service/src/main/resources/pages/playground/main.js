import { byId, download } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { onNewKey } from '../shared/key.js';
import { startPage } from '../shared/shell.js';
import { recall, remember } from '../shared/storage.js';
import { startDebugger } from './debug/debugger.js';
import { editor } from './editor.js';
import { onFile } from './files.js';
import { onExample } from './gallery.js';
import { knownOptions, readLink } from './link.js';
import { messageOf, notify } from './notice.js';
import { chooseOptions, chosenOptions, onOptionChange } from './options.js';
import { requestWithRetry } from './retry.js';
import { lastDrawing, refresh } from './results.js';
import { share } from './sharing.js';
import { splitter } from './splitters.js';
import { onStageWanted } from './stages.js';
import { t } from './text.js';
import { resetView } from './viewer.js';
import { words } from './words.js';

const TYPING_PAUSE = 250;
const CLICKING_PAUSE = 60;
const STARTER = `background is (14, 18, 40);  origin is (250, 250);  scale is (240, 240);
for n from 1 to 24 step 1 {
    color is (255 - 8*n, 70 + 6*n, 130 + 5*n);  rot is n/60;
    for T from 0 to PI step 0.0005
        draw (n/24*sin(7*T)*cos(T), n/24*sin(7*T)*sin(T));
}
`;

const fileName = byId('file-name', HTMLElement);
const work = () => ({ source: editor.text(), options: chosenOptions() });
const onClick = (/** @type {string} */ id, /** @type {() => void} */ action) => byId(id, HTMLElement).addEventListener('click', action);
const named = (/** @type {string} */ extension) => `${fileName.textContent?.replace(/\.[^.]*$/, '') || 'figure'}.${extension}`;
const draft = recall('draft');
let warnedOfStorage = false;
/** Whether the editor holds something that the user could not simply open again. */
let ownProgram = Boolean(draft);

/**
 * Saves the work as the user's draft, and removes the share link from the address, as it no longer matches the work.
 */
function keepDraft() {
  if (location.hash) history.replaceState(null, '', location.pathname);
  const { source, options } = work();
  const kept = remember('draft', source) && remember('draftOptions', String(new URLSearchParams(options)));
  if (!kept && !warnedOfStorage) notify(t('draftNotKept'));
  warnedOfStorage ||= !kept;
}

function changed() {
  keepDraft();
  refresh(work, TYPING_PAUSE);
}

/**
 * @param {string} name
 * @param {import('./link.js').Work} loaded
 */
function load(name, { source, options }) {
  const [oldName, old] = [fileName.textContent ?? '', work()];
  const bringBack = () => {
    ownProgram = false;
    load(oldName, old);
    ownProgram = true;
    keepDraft();
  };
  if (ownProgram && old.source !== source) notify(t('replaced'), bringBack);
  else notify('');
  ownProgram = false;
  fileName.textContent = name;
  chooseOptions(options);
  editor.replace(source);
  resetView();
  refresh(work, 0);
}

async function openLink() {
  const fragment = location.hash;
  if (!fragment) return;
  try {
    const linked = await readLink(fragment);
    if (location.hash === fragment) load('', linked);
  } catch (error) {
    notify(t(error instanceof RangeError ? 'linkTooLarge' : 'linkDamaged'));
  }
}

/** @param {'png' | 'svg'} format */
async function savePicture(format) {
  const drawing = lastDrawing();
  if (!drawing) return;
  try {
    const json = { ...drawing.json, format };
    download(named(format), format === 'png' ? drawing.png : await (await requestWithRetry('/render', { json })).blob());
  } catch (error) {
    notify(messageOf(error));
  }
}

const saveSource = () => download(named('fml'), new Blob([editor.text()], { type: 'application/octet-stream' }));

startPage(words);
splitter('columns', 58);
splitter('rows', 38);
startDebugger(work);
editor.start(draft ?? `-- ${t('starter')}\n${STARTER}`);
if (draft === null) editor.putCaret({ line: 4, column: 1 });
chooseOptions(knownOptions(new URLSearchParams(recall('draftOptions') ?? '')));

editor.onChange((typed) => {
  if (!typed) return;
  ownProgram = true;
  changed();
});
onOptionChange(changed);
onStageWanted(() => refresh(work, CLICKING_PAUSE));
onLanguageChange(() => refresh(work, 0));
onNewKey(() => refresh(work, 0));
onFile((name, source) => {
  load(name, { source, options: chosenOptions() });
  keepDraft();
});
onExample((name, source) => {
  load(name, { source, options: {} });
  keepDraft();
});
onClick('retry', () => refresh(work, 0));
onClick('share', () => share(work()));
onClick('save', saveSource);
onClick('save-png', () => savePicture('png'));
onClick('save-svg', () => savePicture('svg'));
addEventListener('hashchange', openLink);
addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== 's') return;
  event.preventDefault();
  saveSource();
});

await openLink();
refresh(work, 0);
