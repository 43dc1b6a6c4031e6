// The dialog of recent programs.
import { confirmLoss } from '../shared/confirm.js';
import { byId, element } from '../shared/dom.js';
import { language } from '../shared/i18n.js';
import { MAX_PROGRAMS, recentPrograms, removeProgram } from '../shared/recent.js';
import { currentDraft } from './draft.js';
import { shorten, t } from './text.js';

/** @import {Program} from '../shared/recent.js' */

const dialog = byId('recent', HTMLDialogElement);

/** @param {(program: Program) => void} listener called for the one that is chosen */
export function onRecent(listener) {
  /** @param {Program} program */
  function entry(program) {
    const { name, source, time } = program;
    const start = shorten(source.trim().slice(0, 400).replace(/\s+/g, ' '), 120);
    const facts = [
      name,
      new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' }),
      t('lineCount', { count: source.trimEnd().split('\n').length }),
      source === currentDraft().source && t('inEditor'),
    ];
    const open = element('button', { type: 'button', class: 'reopen' },
      element('code', {}, start), element('span', { class: 'muted' }, facts.filter(Boolean).join(' · ')));
    open.addEventListener('click', () => {
      dialog.close();
      listener(program);
    });
    const label = t('removeNamed', { name: name || shorten(start, 30) });
    const remove = element('button', { type: 'button', class: 'remove quiet', 'aria-label': label, title: label }, '✕');
    remove.addEventListener('click', async () => {
      if (!(await confirmLoss(t('removeQuestion', { name: name || shorten(start, 30) }), t('remove')))) return;
      removeProgram(program);
      fill();
      dialog.querySelector('button')?.focus();
    });
    return element('li', {}, open, remove);
  }

  function fill() {
    const programs = recentPrograms();
    byId('recent-about', HTMLElement).textContent = t(programs.length ? 'recentAbout' : 'recentNone', { count: MAX_PROGRAMS });
    byId('recent-programs', HTMLElement).replaceChildren(...programs.map(entry));
  }

  byId('show-recent', HTMLElement).addEventListener('click', () => {
    fill();
    dialog.showModal();
  });
  addEventListener('storage', () => dialog.open && fill());
}
