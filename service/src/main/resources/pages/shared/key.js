// The API key of a server that has keys. It lasts as long as the tab, unless the user asks for longer.
import { element } from './dom.js';
import { translator } from './i18n.js';
import { recall, remember } from './storage.js';
import { words } from './words.js';

const t = translator(words);

/** @type {Promise<boolean> | undefined} */
let asking;
let declined = false;
let key = recall('key', 'tab') || recall('key') || '';

export const currentKey = () => key;

/** Opens the dialog again. It is hidden until a key has been needed. */
export const keyButton = element('button', { id: 'key-button', type: 'button', class: 'quiet', hidden: !key });
keyButton.addEventListener('click', async () => {
  if (await ask(false)) dispatchEvent(new Event('locus-key'));
});

// After the user has declined to give a key, ask again when they press a button, but not while they type.
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('button')) declined = false;
}, true);

/** @param {() => void} listener called for a key that was given with no request waiting for it */
export const onNewKey = (listener) => addEventListener('locus-key', listener);

/**
 * Resolves to whether there is another key to try. Someone who has said no is not asked at every keystroke.
 * @param {string} refused the key that the server did not take, or '' if none was sent
 */
export async function replaceKey(refused) {
  keyButton.hidden = false;
  return key !== refused || (!declined && ask(refused !== ''));
}

/** @param {boolean} wasWrong */
function ask(wasWrong) {
  asking ??= new Promise((resolve) => {
    const box = element('input', { id: 'key', type: 'password', autocomplete: 'off', pattern: '\\s*[!-~]*\\s*' });
    const keep = element('input', { id: 'key-keep', type: 'checkbox', checked: Boolean(recall('key')) });
    const cancel = element('button', { type: 'button' }, t('cancel'));
    const form = element('form', { method: 'dialog' },
      element('h2', { id: 'key-title' }, t('key')),
      element('label', { for: 'key' }, t(wasWrong ? 'keyWrong' : 'keyNeeded')),
      box,
      element('label', {}, keep, ' ', t('keyKeep')),
      element('div', {}, cancel, element('button', { class: 'primary', value: 'use' }, t('keyUse'))));
    const dialog = element('dialog', { id: 'key-dialog', class: 'card prompt', 'aria-labelledby': 'key-title' }, form);
    cancel.addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', () => {
      if (dialog.returnValue === 'use') {
        key = box.value.trim();
        remember('key', key, 'tab');
        remember('key', keep.checked ? key : '');
      }
      declined = dialog.returnValue !== 'use' || !key;
      dialog.remove();
      asking = undefined;
      resolve(!declined);
    });
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
