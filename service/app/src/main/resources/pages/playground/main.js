import { byId, download } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { onNewKey } from '../shared/key.js';
import { programById } from '../shared/recent.js';
import { startPage } from '../shared/shell.js';
import { startDebugger } from './debug/debugger.js';
import { currentDraft, keepEdit, keepOptions, listed, onStorageRefused, resumeDraft, switchTo, unlisted } from './draft.js';
import { editor } from './editor.js';
import { onFile } from './files.js';
import { exampleSource, onExample } from './gallery.js';
import { knownOptions, readLink } from './link.js';
import { notify, notifyFailure } from './notice.js';
import { chooseOptions, chosenOptions, onOptionChange } from './options.js';
import { onRecent } from './recent-list.js';
import { requestWithRetry } from './retry.js';
import { lastDrawing, refresh } from './results.js';
import { share } from './sharing.js';
import { splitter } from './splitters.js';
import { onStageWanted } from './stages.js';
import { t } from './text.js';
import { resetView } from './viewer.js';
import { words } from './words.js';

/** @import {Draft} from './draft.js' */

const TYPING_PAUSE = 250;
const CLICKING_PAUSE = 60;
const DOWNLOAD_TIMEOUT = 30_000;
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
const starterSource = () => `-- ${t('starter')}\n${STARTER}`;
let warnedOfStorage = false;
/** @type {Draft | undefined} The user's own program that was last in the editor before the present one. */
let replaced;

/** @param {Draft} draft */
function display({ name, source, options }) {
  fileName.textContent = name;
  chooseOptions(knownOptions(new URLSearchParams(options)));
  editor.start(source);
}

/**
 * @param {Draft} opened
 * @param {() => string} [warning] about what was opened
 */
function load(opened, warning) {
  const old = currentDraft();
  if (old.id && old.source.trim()) replaced = old;
  const back = replaced?.source === opened.source ? undefined : replaced;
  // Another tab may have edited the program since it was replaced here.
  const bringBack = back && (() => load(programById(back.id) ?? back));
  notify(warning ?? (back ? () => t('replaced') : ''), bringBack, Boolean(warning));
  show(opened);
}

/** @param {Draft} opened */
export function show(opened) {
  display(opened);
  switchTo(opened);
  resetView();
  refresh(work, 0);
}

/** Gives an example that has not been edited the comments of the present language. */
async function translateExample() {
  const { example } = currentDraft();
  if (!example) return;
  const source = example === 'starter' ? starterSource() : await exampleSource(example).catch(() => editor.text());
  if (currentDraft().example !== example || source === editor.text()) return;
  const caret = editor.caret();
  editor.start(source);
  editor.putCaret(caret);
  switchTo({ ...currentDraft(), source });
  refresh(work, 0);
}

async function openLink() {
  const fragment = location.hash;
  if (!fragment) return;
  try {
    const linked = await readLink(fragment);
    if (location.hash === fragment) load(unlisted('', linked.source, linked.options));
  } catch (error) {
    notify(() => t(error instanceof RangeError ? 'linkTooLarge' : 'linkDamaged'));
  }
}

/** @param {'png' | 'svg'} format */
async function savePicture(format) {
  const drawing = lastDrawing();
  if (!drawing) return;
  try {
    const json = { ...drawing.json, format };
    download(named(format), format === 'png' ? drawing.png : await (await requestWithRetry('/render', { json, timeout: DOWNLOAD_TIMEOUT })).blob());
  } catch (error) {
    notifyFailure(error);
  }
}

const saveSource = () => download(named('fml'), new Blob([editor.text()], { type: 'application/octet-stream' }));

startPage(words);
splitter('columns', 58);
export const moveRows = splitter('rows', 38);
startDebugger(work);
onStorageRefused(() => {
  if (!warnedOfStorage) notify(() => t('draftNotKept'));
  warnedOfStorage = true;
});
resumeDraft({ ...unlisted('', starterSource(), {}), example: 'starter' });
display(currentDraft());
if (currentDraft().example === 'starter') editor.putCaret({ line: 4, column: 1 });

editor.onChange((typed) => {
  if (!typed) return;
  keepEdit(editor.text());
  refresh(work, TYPING_PAUSE);
});
onOptionChange(() => {
  keepOptions(chosenOptions());
  refresh(work, TYPING_PAUSE);
});
onStageWanted(() => refresh(work, CLICKING_PAUSE));
onLanguageChange(() => refresh(work, 0));
onLanguageChange(translateExample);
onNewKey(() => refresh(work, 0));
onFile((name, source, warning) => load(listed(name, source.replace(/\r\n?/g, '\n'), chosenOptions()), warning));
onExample((example, source) => load({ ...unlisted(`${example}.fml`, source, {}), example }));
onRecent(load);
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
await translateExample();
