import { element } from './dom.js';
import { translator } from './i18n.js';
import { words } from './words.js';

const t = translator(words);

/**
 * Asks before something is lost. The browser's own dialog is not used, because its buttons cannot name the action, and
 * are not in the page's language.
 * @param {string} question
 * @param {string} action the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmLoss(question, action) {
  const buttons = [element('button', { value: 'no' }, t('cancel')), element('button', { class: 'primary', value: 'yes' }, action)];
  const form = element('form', { method: 'dialog' }, element('p', { id: 'question' }, question), element('div', {}, ...buttons));
  const dialog = element('dialog', { id: 'confirm', class: 'card prompt', role: 'alertdialog', 'aria-labelledby': 'question' }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}
