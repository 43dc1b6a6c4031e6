import { element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { UserError } from '../shared/message.js';
import { isPicture } from './files.js';
import { sizeOf, t } from './grades.js';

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
   * @param {(file: File | null) => void} onChange
   */
  constructor(name, onChange) {
    this.name = name;
    this.#onChange = onChange;
    this.#input = element('input', { id: `${name}-file`, type: 'file', class: 'visually-hidden' });
    const label = element('label', {}, this.#input, this.#icon, element('span', {}, this.#title, this.#detail));
    this.node = element('div', { id: `${name}-slot`, class: 'slot' }, label, this.#remove);
    this.#input.addEventListener('change', () => {
      if (this.#input.files?.length) this.set(this.#input.files[0]);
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
    this.#onChange(file);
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
    throw new UserError(() => t('needed', { what: t(this.name) }));
  }

  /**
   * Reads the file, if there is one, and turns red if that fails.
   * @param {(file: File) => Promise<File>} reading
   */
  async read(reading) {
    try {
      return this.file && (await reading(this.file));
    } catch (error) {
      this.markFaulty(true);
      throw error;
    }
  }

  #show() {
    const { file, name } = this;
    this.node.classList.toggle('filled', file !== null);
    this.#title.textContent = t(name);
    this.#detail.textContent = file ? `${file.name} · ${sizeOf(file.size)}` : t(`${name}Hint`);
    const preview = this.#preview && element('img', { src: this.#preview, alt: '' });
    // A name such as photo.jpg does not make a file a picture that the browser can show.
    if (preview) preview.onerror = () => preview.replaceWith('✓');
    this.#icon.replaceChildren(preview || (file ? '✓' : '+'));
    this.#remove.hidden = !file;
    this.#remove.ariaLabel = t('remove', { name: file?.name ?? '' });
  }
}
