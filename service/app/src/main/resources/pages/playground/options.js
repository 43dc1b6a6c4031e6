import { byId } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { knownOptions } from './link.js';
import { t } from './text.js';

const form = byId('options', HTMLFormElement);
const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);
const sides = controls.filter(({ type }) => type === 'number');

onLanguageChange(askForBothSides);

export const chosenOptions = () => knownOptions(new FormData(form));

/** @param {import('./link.js').Options} options */
export function chooseOptions(options) {
  form.reset();
  for (const control of controls.filter(({ name }) => name in options)) {
    if (control.type === 'checkbox') control.checked = true;
    else control.value = options[control.name];
  }
  askForBothSides();
}

/** @param {() => void} listener */
export function onOptionChange(listener) {
  for (const control of controls) {
    control.addEventListener(sides.includes(control) ? 'input' : 'change', () => {
      askForBothSides();
      listener();
    });
  }
}

function askForBothSides() {
  for (const side of sides) {
    side.required = sides.some(({ value }) => value);
    side.title = t('bothSides');
  }
}
