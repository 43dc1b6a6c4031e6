import { byId } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { messageOf, wordsOf } from '../shared/message.js';
import { onRecovery } from '../shared/recovery.js';
import { explain } from './controls.js';

/** @import {Message} from '../shared/message.js' */

export { messageOf };

const banner = byId('notice', HTMLElement);
const undoButton = byId('undo', HTMLElement);
/** @type {Message} */
let shown = '';
let showing = new AbortController();

const say = () => (byId('notice-text', HTMLElement).textContent = wordsOf(shown));
byId('dismiss', HTMLElement).addEventListener('click', () => notify(''));
onLanguageChange(say);

/**
 * @param {Message} message for the banner, which goes if it is empty
 * @param {() => void} [undo] offered beside it
 * @param {boolean} [isWarning]
 */
export function notify(message, undo, isWarning = !undo) {
  showing.abort();
  showing = new AbortController();
  undoButton.hidden = !undo;
  undoButton.onclick = undo ?? null;
  banner.classList.toggle('warning', isWarning);
  banner.hidden = !message;
  shown = message;
  say();
}

/** @param {unknown} error of a request. Its message goes when the server or the key comes back. */
export function notifyFailure(error) {
  notify(() => explain(error));
  onRecovery(error, showing.signal, () => notify(''));
}
