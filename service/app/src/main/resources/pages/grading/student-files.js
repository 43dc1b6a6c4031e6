// What a student handed in: text and pictures are shown, and any file can be saved.
import { download, element } from '../shared/dom.js';
import '../shared/fml.js';
import { blobOf } from './data-url.js';
import { sizeOf, t } from './grades.js';

/** @import {Finding, Result, StudentFile} from './grades.js' */

// A longer text would make stepping from student to student slow.
const SHOWN_CHARACTERS = 50_000;
const SHOWN_LINES = 1000;
const PICTURE = /^data:image\/(png|jpeg|gif|bmp|webp);/;

/**
 * @param {string} text
 * @param {boolean} isProgram
 * @param {Finding[]} findings
 */
function listing(text, isProgram, findings) {
  const all = text.trimEnd();
  const lines = all.slice(0, SHOWN_CHARACTERS).split(/\r\n?|\n/);
  const list = element('ol', { class: 'listing' }, element('li'));
  CodeMirror.runMode(lines.slice(0, SHOWN_LINES).join('\n'), isProgram ? 'fml' : 'null', (token, style) => {
    if (token === '\n') list.append(element('li'));
    else list.lastElementChild?.append(style ? element('span', { class: `cm-${style}` }, token) : token);
  });
  for (const { line, severity } of findings) list.children[(line ?? 0) - 1]?.classList.add(`is-${severity}`);
  const isCut = all.length > SHOWN_CHARACTERS || lines.length > SHOWN_LINES;
  return isCut ? [list, element('p', { class: 'muted' }, t('textCut'))] : [list];
}

/**
 * @param {StudentFile} file
 * @param {Finding[]} findings
 */
function content({ size, format, text, dataUrl, path }, findings) {
  if (text?.trim()) return listing(text, format === 'FML' || findings.length > 0, findings);
  if (dataUrl && PICTURE.test(dataUrl)) return [element('img', { src: dataUrl, alt: path })];
  return [element('p', { class: 'muted' }, t(!size || text !== undefined ? 'emptyFile' : dataUrl ? 'saveToOpen' : 'fileNotSent'))];
}

/**
 * @param {StudentFile} file
 * @param {Result} result
 */
function fileView(file, result) {
  const { path, size, format, text, dataUrl } = file;
  const name = path.slice(path.lastIndexOf('/') + 1);
  const answer = (result.questions ?? [result]).find((question) => question.file === path);
  const counted = answer !== undefined;
  // The text of a web page, or of bytes that could not be decoded, is not the file that the student handed in.
  const canSave = dataUrl || (text && format !== 'HTML' && !text.includes('\uFFFD'));
  const save = element('button', { type: 'button', class: 'quiet', hidden: !canSave, 'aria-label': t('saveNamed', { name }) }, t('saveFile'));
  // The type is generic, so that the browser never opens a student's web page as a part of this site.
  save.addEventListener('click', () => download(name, new Blob([dataUrl ? blobOf(dataUrl) : (text ?? '')], { type: 'application/octet-stream' })));
  const facts = [format, sizeOf(size), counted && result.files?.length !== 1 && t('counted')].filter(Boolean).join(' · ');
  const heading = element('header', {}, element('h3', { title: path }, name), element('small', { class: 'muted' }, facts), save);
  return element('section', { class: 'student-file' }, heading, ...content(file, answer?.diagnostics ?? []));
}

/**
 * The file that counted comes first.
 * @param {Result} result
 */
export function filesView(result) {
  const files = (result.files ?? []).toSorted((a, b) => Number(b.path === result.file) - Number(a.path === result.file));
  return files.length ? files.map((file) => fileView(file, result)) : [element('p', { class: 'no-overlay muted' }, t('noFiles'))];
}
