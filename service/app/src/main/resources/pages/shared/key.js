// The API key of a server that has keys. It lasts as long as the tab, unless the user asks for longer.
import { element } from './dom.js';
import { translator } from './i18n.js';
import { recall, remember } from './storage.js';
import { words } from './words.js';

const t = translator(words);
const KEY_PATTERN = '\\s*[!-~]*\\s*';

/** @type {Promise<boolean> | undefined} */
let asking;
/** Whether a refused request may open the dialog, which takes the keyboard. */
let mayAsk = true;
let key = recall('key', 'tab') || recall('key') || '';
/** The key that the server refused last. */
let refusedKey = '';

export const currentKey = () => key;

/** Whether the key is a course's pass, from a link or a launch. Nobody types one of those, so none is asked for in its place. */
export const hasPass = () => /^eyJ.*\..*\./.test(key);

/** Opens the dialog again. It is hidden until a key has been needed. */
export const keyButton = element('button', { id: 'key-button', type: 'button', class: 'quiet', hidden: !key || hasPass() });
keyButton.addEventListener('click', () => ask(false));

// A request that the user made with a button or a form may ask for a key. Once they turn to typing, none may.
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('button:not(#language)')) mayAsk = true;
}, true);
addEventListener('submit', () => (mayAsk = true), true);
for (const type of ['focusin', 'keydown', 'input']) {
  addEventListener(type, ({ target }) => {
    if (target instanceof Element && target.matches('textarea, input, [contenteditable]')) mayAsk = false;
  }, true);
}

// A key that another tab remembers serves this tab too, unless it has one that works.
addEventListener('storage', (event) => {
  if (event.key === 'locus.key' && event.newValue && (!key || key === refusedKey)) useKey(event.newValue);
});

/**
 * @param {() => void} listener called when a key is given or forgotten
 * @param {AddEventListenerOptions} [options]
 */
export const onNewKey = (listener, options) => addEventListener('locus-key', listener, options);

/** @param {string} given the key for this tab. Text that cannot be sent in a header leaves the key as it is. */
export function useKey(given) {
  if (new RegExp(`^${KEY_PATTERN}$`).test(given)) key = given.trim();
  remember('key', key, 'tab');
  if (key) keyButton.hidden = hasPass();
  dispatchEvent(new Event('locus-key'));
}

export function forgetKey() {
  remember('key', '');
  useKey('');
}

/**
 * Resolves to whether there is another key to try.
 * @param {string} refused the key that the server did not take, or '' if none was sent
 */
export async function replaceKey(refused) {
  keyButton.hidden = false;
  refusedKey = refused;
  return key !== refused || (asking ?? (mayAsk && ask(refused !== '')));
}

/** @param {boolean} wasWrong */
function ask(wasWrong) {
  asking ??= new Promise((resolve) => {
    const hasKey = key !== '' && !wasWrong;
    const box = element('input', { id: 'key', type: 'password', autocomplete: 'off', pattern: KEY_PATTERN });
    const keep = element('input', { id: 'key-keep', type: 'checkbox', checked: Boolean(recall('key')) });
    const forget = element('button', { id: 'key-forget', type: 'button', hidden: !key }, t('keyForget'));
    const cancel = element('button', { type: 'button' }, t('cancel'));
    const form = element('form', { method: 'dialog' },
      element('h2', { id: 'key-title' }, t('key')),
      element('label', { for: 'key' }, t(wasWrong ? 'keyWrong' : hasKey ? 'keyPresent' : 'keyNeeded')),
      box,
      element('label', {}, keep, ' ', t('keyKeep')),
      element('div', {}, forget, cancel, element('button', { class: 'primary', value: 'use' }, t('keyUse'))));
    const dialog = element('dialog', { id: 'key-dialog', class: 'card prompt', 'aria-labelledby': 'key-title' }, form);
    forget.addEventListener('click', () => dialog.close('forget'));
    cancel.addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', () => {
      const given = dialog.returnValue === 'use' ? box.value.trim() || key : '';
      dialog.remove();
      asking = undefined;
      mayAsk = given !== '';
      if (given) {
        remember('key', keep.checked ? given : '');
        useKey(given);
      }
      if (dialog.returnValue === 'forget') forgetKey();
      resolve(given !== '');
    });
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
