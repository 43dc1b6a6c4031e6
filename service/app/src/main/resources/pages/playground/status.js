// Says whether the picture, its figures and the stages belong to the program in the editor, and if not, why.
import { byId } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { wordsOf } from '../shared/message.js';
import { markOutdated } from './viewer.js';

/** @import {Message} from '../shared/message.js' */

const status = byId('status', HTMLElement);
/** @type {{status: Message, failure: Message}} */
const shown = { status: '', failure: '' };

function say() {
  status.textContent = wordsOf(shown.status);
  // An alert is read aloud whenever its text is set, so set it only when it changes.
  const [text, failure] = [byId('failure-text', HTMLElement), wordsOf(shown.failure)];
  if (text.textContent !== failure) text.textContent = failure;
  byId('failure', HTMLElement).hidden = !failure;
}
onLanguageChange(say);

/**
 * @param {'drawn' | 'waiting' | 'wrong'} state
 * @param {Message} message
 */
export function showStatus(state, message) {
  shown.status = message;
  status.classList.toggle('wrong', state === 'wrong');
  markOutdated(state !== 'drawn');
  allowDownloads(state === 'drawn');
  say();
}

/** @param {Message} message for the banner with Try again, which goes if it is empty */
export function showFailure(message) {
  shown.failure = message;
  say();
}

/** @param {boolean} allowed */
export function allowDownloads(allowed) {
  for (const id of ['save-png', 'save-svg']) byId(id, HTMLButtonElement).disabled = !allowed;
}

/** @param {boolean} outdated whether the stage and the problems are those of an earlier program */
export function markAnalysisOutdated(outdated) {
  byId('workspace', HTMLElement).classList.toggle('old-analysis', outdated);
  byId('stage-outdated', HTMLElement).hidden = !(outdated && byId('stage', HTMLElement).textContent);
}
