import { element } from './dom.js';
import { language, onLanguageChange, setLanguage, translate, translator } from './i18n.js';
import { keyButton } from './key.js';
import { words } from './words.js';

const t = translator(words);
const PAGES = /** @type {const} */ ([['/', 'playground'], ['/grading', 'grading'], ['/docs', 'api']]);

/**
 * Adds the header, and keeps the page's marked text in the chosen language.
 * @param {Record<string, {en: string, zh: string}>} pageWords
 */
export function startPage(pageWords) {
  const here = location.pathname.replace(/(.)\/$/, '$1');
  const links = PAGES.map(([href]) => element('a', { href, 'aria-current': href === here && 'page' }));
  const toggle = element('button', { id: 'language', type: 'button', class: 'quiet' });
  toggle.addEventListener('click', () => setLanguage(language() === 'en' ? 'zh' : 'en'));
  const brand = element('span', { class: 'brand' }, element('img', { src: '/assets/shared/logo.svg', alt: '' }), 'Locus');
  document.body.prepend(element('header', { class: 'site' }, brand, element('nav', {}, ...links), keyButton, toggle));

  const label = () => {
    [document.documentElement.lang, toggle.lang] = language() === 'zh' ? ['zh-Hans', 'en'] : ['en', 'zh-Hans'];
    keyButton.textContent = t('keyShort');
    toggle.textContent = t('otherLanguage');
    PAGES.forEach(([, key], i) => (links[i].textContent = t(key)));
  };
  label();
  onLanguageChange(label);
  translate(document, pageWords);
}
