// The list of a course's assignments.
import './pass.js';
import { byId, element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { keyButton, onNewKey } from '../shared/key.js';
import { messageOf } from '../shared/message.js';
import { startPage } from '../shared/shell.js';
import { ask, isStaff, linkToCourse, t, termsOf } from './course.js';
import { words } from './words.js';

/** @import {Assignment, Caller} from './course.js' */

const who = byId('who', HTMLElement);
const signIn = byId('sign-in', HTMLButtonElement);

/**
 * @param {Assignment} assignment
 * @param {boolean} forStaff
 */
function card(assignment, forStaff) {
  const { name, title, open, maxScore } = assignment;
  const link = (/** @type {string} */ page, /** @type {string} */ text) => element('a', { class: 'button', href: `/${page}/${encodeURIComponent(name)}` }, text);
  return element('section', { class: 'card choice' },
    element('div', {}, element('b', {}, title), element('p', { class: 'muted' }, `${t('points', { points: maxScore })} ${termsOf(assignment)}`)),
    open || forStaff ? link('learn', t(forStaff ? 'tryIt' : 'open')) : '',
    forStaff ? link('teach', t('results')) : '');
}

async function draw() {
  try {
    /** @type {Caller & {assignments: Assignment[], faults?: Record<string, string>}} */
    const { role, student, assignments, faults = {} } = await ask('/assignments');
    who.textContent = role === 'student' ? t('signedIn', { student: student ?? '' }) : t(isStaff(role) ? 'asStaff' : 'asNobody');
    signIn.hidden = role === 'student' || isStaff(role);
    byId('assignments', HTMLElement).replaceChildren(
      ...Object.entries(faults).map(([name, fault]) => element('p', { class: 'notice error' }, t('broken', { name, fault }))),
      ...assignments.map((assignment) => card(assignment, isStaff(role))));
  } catch (error) {
    who.textContent = messageOf(error);
  }
}

startPage(words);
linkToCourse();
signIn.addEventListener('click', () => keyButton.click());
onNewKey(draw);
onLanguageChange(draw);
await draw();
