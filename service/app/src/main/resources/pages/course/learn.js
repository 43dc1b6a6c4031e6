// The student's page: the playground, beside the question and the buttons that hand it in.
import './pass.js';
import { checkName, figure } from '../grading/grades.js';
import { unlisted } from '../playground/draft.js';
import { editor } from '../playground/editor.js';
import { moveRows, show } from '../playground/main.js';
import { showTarget } from '../playground/viewer.js';
import { byId, element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { messageOf } from '../shared/message.js';
import { recall, remember } from '../shared/storage.js';
import { handInPanel } from './attempts.js';
import { ask, isStaff, linkToCourse, route, t, termsOf } from './course.js';

/** @import {Assignment, Caller, OpenTest, Question} from './course.js' */

const panel = element('aside', { id: 'task', class: 'card' });
const workspace = byId('workspace', HTMLElement);
const page = element('div', { id: 'learn' }, panel);
workspace.replaceWith(page);
page.append(workspace);
linkToCourse();
// Here the program matters more than its stages.
moveRows(64);

/** @type {Assignment & Caller} */
let assignment;
/** @type {Question} */
let question;
let showsTarget = true;

// Students may share a computer, so each has drafts of their own.
const draftKey = () => `answer.${JSON.stringify([assignment.student, assignment.name, question.name])}`;

/** @param {string} source */
const put = (source) => show(unlisted(question.fileName, source, question.dialect === 'course' ? { dialect: 'course' } : {}));

/** @param {Question} chosen */
function choose(chosen) {
  question = chosen;
  remember(`question.${assignment.name}`, chosen.name, 'tab');
  put(recall(draftKey()) ?? '');
  draw();
}

/** @param {OpenTest} test */
function testView({ name, text, value, target }) {
  const result = target ? element('img', { src: target.picture, alt: t('testTarget') }) : element('p', {}, value === null ? t('drawsNothing') : t('mustBe', { value: String(value) }));
  return element('details', {}, element('summary', {}, checkName(name)), element('pre', {}, text), result);
}

function targetChoice() {
  const box = element('input', { id: 'show-target', type: 'checkbox', checked: showsTarget });
  const apply = () => {
    showsTarget = box.checked;
    showTarget((showsTarget && question.target) || undefined);
  };
  box.addEventListener('change', apply);
  apply();
  return element('label', { hidden: !question.target }, box, ' ', t('showTarget'));
}

function draw() {
  document.title = `${assignment.title} · Locus`;
  const tabs = assignment.questions.map((each) => {
    const tab = element('button', { type: 'button', 'aria-pressed': String(each === question) }, each.name, ' ', element('small', {}, figure(each.points)));
    tab.addEventListener('click', () => {
      choose(each);
      panel.querySelector(/** @type {'button'} */ ('[aria-pressed=true]'))?.focus();
    });
    return tab;
  });
  const statement = element('div', { id: 'statement' });
  // eslint-disable-next-line no-restricted-properties -- The server made this from Markdown, and turned any HTML in that into text.
  statement.innerHTML = question.statement;
  statement.querySelectorAll('a').forEach((link) => (link.target = '_blank'));
  const { actions, history } = handInPanel(assignment, question, put);
  panel.replaceChildren(
    element('div', { id: 'task-text' },
      element('h1', {}, assignment.title),
      element('p', { class: 'muted' }, termsOf(assignment)),
      assignment.role === 'student' ? '' : element('p', { class: 'notice warning' }, t(isStaff(assignment.role) ? 'staffPractice' : 'asNobody')),
      element('div', { id: 'question-tabs', role: 'group', 'aria-label': t('questions') }, ...tabs),
      statement,
      targetChoice(),
      ...question.tests.map(testView),
      question.hiddenTests ? element('p', { class: 'muted' }, t('hiddenTests', { count: question.hiddenTests })) : '',
      history),
    actions);
}

try {
  assignment = await ask(route);
  choose(assignment.questions.find(({ name }) => name === recall(`question.${assignment.name}`, 'tab')) ?? assignment.questions[0]);
  editor.onChange(() => remember(draftKey(), editor.text()));
  onLanguageChange(draw);
} catch (error) {
  panel.replaceChildren(element('p', { class: 'notice error', role: 'alert' }, messageOf(error)));
}
