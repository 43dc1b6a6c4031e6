import { element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { isPicture } from './files.js';
import { figure, t } from './grades.js';

/** @param {number} bytes */
function sizeOf(bytes) {
  const power = bytes < 1 << 10 ? 0 : bytes < 1 << 20 ? 1 : 2;
  return `${figure(Math.round((10 * bytes) / 1024 ** power) / 10)} ${['B', 'KiB', 'MiB'][power]}`;
}

/** A place to choose or drop one file. */
export class Slot {
  /** @type {File | null} */
  file = null;
  #input;
  #title = element('b');
  #detail = element('span', { class: 'detail' });
  #icon = element('span', { class: 'icon', 'aria-hidden': 'true' });
  #remove = element('button', { type: 'button', class: 'quiet' }, '✕');
  #preview = '';
  #onChange;

  /**
   * @param {'reference' | 'submissions' | 'sheet' | 'rubric' | 'target'} name
   * @param {() => void} onChange
   */
  constructor(name, onChange) {
    this.name = name;
    this.#onChange = onChange;
    this.#input = element('input', { id: `${name}-file`, type: 'file', class: 'visually-hidden' });
    const label = element('label', {}, this.#input, this.#icon, element('span', {}, this.#title, this.#detail));
    this.node = element('div', { id: `${name}-slot`, class: 'slot' }, label, this.#remove);
    this.#input.addEventListener('change', () => {
      this.set(this.#input.files?.[0] ?? this.file);
      this.#input.value = ''; // So that choosing the same file again, once mended, is a change.
    });
    this.#remove.addEventListener('click', () => {
      this.set(null);
      this.#input.focus();
    });
    this.#show();
    onLanguageChange(() => this.#show());
  }

  /** @param {File | null} file */
  set(file) {
    this.file = file;
    URL.revokeObjectURL(this.#preview);
    this.#preview = file && isPicture(file) ? URL.createObjectURL(file) : '';
    this.markFaulty(false);
    this.#show();
    this.#onChange();
  }

  /** @param {boolean} faulty */
  markFaulty(faulty) {
    this.#input.ariaInvalid = String(faulty);
  }

  /** The file, for a slot that cannot be left empty. */
  required() {
    if (this.file) return this.file;
    this.markFaulty(true);
    this.#input.focus();
    throw new Error(t('needed', { what: t(this.name) }));
  }

  #show() {
    const { file, name } = this;
    this.node.classList.toggle('filled', file !== null);
    this.#title.textContent = t(name);
    this.#detail.textContent = file ? `${file.name} · ${sizeOf(file.size)}` : t(`${name}Hint`);
    this.#icon.replaceChildren(this.#preview ? element('img', { src: this.#preview, alt: '' }) : file ? '✓' : '+');
    this.#remove.hidden = !file;
    this.#remove.ariaLabel = t('remove', { name: file?.name ?? '' });
  }
}
