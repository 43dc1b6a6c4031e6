// FML support for the editor. It only highlights and completes: the server decides whether a program is valid.

import vocabulary from './vocabulary.js';

const { keywords: KEYWORDS, settings: SETTINGS, functions: FUNCTIONS } = vocabulary;
const CONSTANTS = ['PI', 'E', 'T', ...vocabulary.colours];

const oneOf = (/** @type {string[]} */ names, followedBy = '') => new RegExp(`(?:${names.join('|')})\\b${followedBy}`, 'i');

Reflect.get(CodeMirror, 'defineSimpleMode')('fml', {
  start: [
    { regex: /(?:--|\/\/).*/, token: 'comment' },
    { regex: /\/\*/, token: 'comment', next: 'comment' },
    { regex: /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/i, token: 'number' },
    { regex: oneOf(KEYWORDS), token: 'keyword' },
    { regex: oneOf(SETTINGS, '(?=\\s+is\\b)'), token: 'keyword' },
    { regex: oneOf(CONSTANTS), token: 'atom' },
    { regex: /[a-z_]\w*(?=\s*\()/i, token: 'builtin' },
    { regex: /[a-z_]\w*/i, token: 'variable' },
    { regex: /\{/, indent: true },
    { regex: /\}/, dedent: true },
  ],
  comment: [
    { regex: /.*?\*\//, token: 'comment', next: 'start' },
    { regex: /.*/, token: 'comment' },
  ],
  meta: { lineComment: '--', electricChars: '}', dontIndentStates: ['comment'] },
});

/**
 * The words that could finish the one at the caret.
 * @param {CodeMirror.Editor} editor
 */
export function completions(editor) {
  const to = editor.getCursor();
  const begun = /\w*$/.exec(editor.getLine(to.line).slice(Math.max(0, to.ch - 20), to.ch))?.[0] ?? '';
  const list = [...KEYWORDS, ...SETTINGS, ...FUNCTIONS, ...CONSTANTS].filter((word) =>
    word.toLowerCase().startsWith(begun.toLowerCase()));
  return { list, from: { line: to.line, ch: to.ch - begun.length }, to };
}

/** @type {Record<string, string>} */
const TOKEN_STYLES = {
  NUM: 'cm-number', FUNC: 'cm-builtin', CONST_ID: 'cm-atom', T: 'cm-atom', COMMENT: 'cm-comment', ERR_TOKEN: 'cm-error',
};

/**
 * The class that gives a kind of token its colour in the editor.
 * @param {string} kind
 */
export const tokenStyle = (kind) => TOKEN_STYLES[kind] ?? (KEYWORDS.includes(kind.toLowerCase()) ? 'cm-keyword' : '');
