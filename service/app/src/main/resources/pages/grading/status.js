import { ApiError } from '../shared/api.js';
import { element } from '../shared/dom.js';
import { language, onLanguageChange } from '../shared/i18n.js';
import { messageOf, wordsOf } from '../shared/message.js';
import { onRecovery } from '../shared/recovery.js';
import { findingItem, t } from './grades.js';

/**
 * @import {Message} from '../shared/message.js'
 * @import {Finding} from './grades.js'
 */

/** Runs tasks, one at a time, and shows how the newest is going or why it failed. */
export class Status {
  /** @type {AbortController | null} */
  #running = null;
  #label = element('span', { role: 'status' });
  #clock = element('span', { class: 'muted' });
  #progress = element('progress');
  #cancel = element('button', { type: 'button', class: 'cancel' });
  #busy = element('div', { class: 'busy', hidden: true }, this.#label, this.#progress, this.#clock, this.#cancel);
  #outcome = element('div', { role: 'alert' });
  /** @type {'working' | 'uploading' | 'grading'} */
  #phase = 'working';
  /** Ends when the outcome is cleared or replaced. */
  #showing = new AbortController();
  #drawOutcome = () => {};

  /** @param {HTMLElement} node */
  constructor(node) {
    node.append(this.#busy, this.#outcome);
    this.#cancel.addEventListener('click', () => {
      this.stop();
      this.tell(() => t('cancelled'));
      const submit = node.parentElement?.querySelector('.primary');
      if (submit instanceof HTMLElement) submit.focus();
    });
    onLanguageChange(() => {
      this.#say();
      this.#drawOutcome();
    });
  }

  get isBusy() {
    return this.#running !== null;
  }

  /**
   * Ends the task under way, and starts this one. `show` gets its result only if it is still the newest.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} task
   * @param {(result: T) => void} show
   */
  async run(task, show) {
    this.stop();
    const mine = new AbortController();
    const started = Date.now();
    const clock = setInterval(() => {
      this.#clock.textContent = t('seconds', { count: Math.round((Date.now() - started) / 1000) });
    }, 1000);
    mine.signal.addEventListener('abort', () => {
      clearInterval(clock);
      this.#running = null;
      this.#busy.hidden = true;
    });
    this.#running = mine;
    this.#busy.hidden = false;
    this.#clock.textContent = '';
    this.#progress.removeAttribute('value');
    this.#phase = 'working';
    this.#say();
    this.clear();
    try {
      const result = await task(mine.signal);
      if (!mine.signal.aborted) show(result);
    } catch (error) {
      if (!mine.signal.aborted) this.fail(error);
    } finally {
      mine.abort();
    }
  }

  stop() {
    this.#running?.abort();
  }

  /** @param {number} fraction of the upload; once it is whole, the server is grading */
  uploaded = (fraction) => {
    this.#phase = fraction < 1 ? 'uploading' : 'grading';
    if (fraction < 1) this.#progress.value = fraction;
    else this.#progress.removeAttribute('value');
    this.#say();
  };

  /** @param {unknown} error */
  fail(error) {
    const refusal = error instanceof ApiError ? error : undefined;
    const isInOtherLanguage = () => (refusal?.language ?? language()) !== language();
    this.#show('notice error', () => (isInOtherLanguage() ? t('refusedBefore') : messageOf(error)), refusal?.diagnostics ?? []);
    onRecovery(error, this.#showing.signal, () => this.clear());
    this.#outcome.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {Message} message
   * @param {Finding[]} [findings]
   */
  tell(message, findings = []) {
    this.#show('notice', message, findings);
  }

  /**
   * @param {string} look
   * @param {Message} message
   * @param {Finding[]} findings
   */
  #show(look, message, findings) {
    this.clear();
    // The server wrote the findings, so they are shown only in the language that they came in.
    const written = language();
    this.#drawOutcome = () => {
      const list = findings.length && written === language() ? [element('ul', { class: 'findings' }, ...findings.map(findingItem))] : [];
      this.#outcome.replaceChildren(element('div', { class: look }, wordsOf(message), ...list));
    };
    this.#drawOutcome();
  }

  clear() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#drawOutcome = () => {};
    this.#outcome.replaceChildren();
  }

  #say() {
    const said = t(this.#phase, { percent: Math.floor(100 * this.#progress.value) });
    this.#label.textContent = this.#progress.ariaLabel = said;
    this.#cancel.textContent = t('cancel');
  }
}
