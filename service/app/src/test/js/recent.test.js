import assert from 'node:assert/strict';
import test, { beforeEach } from 'node:test';
import {
  latestProgram, MAX_PROGRAMS, recentPrograms, removeProgram, saveProgram, takeOverDraft,
} from '../../main/resources/pages/shared/recent.js';

let isFull;
const methods = {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  },
  setItem(key, value) {
    if (isFull) throw new Error('The storage is full');
    this[key] = value;
  },
  removeItem(key) {
    delete this[key];
  },
};
const save = (time, source = `rot is ${time};`) => saveProgram({ id: `p${time}`, name: '', source, options: {}, time });
const sources = () => recentPrograms().map(({ source }) => source);

beforeEach(() => {
  isFull = false;
  Object.defineProperty(globalThis, 'localStorage', { value: Object.create(methods), configurable: true });
  recentPrograms().forEach(removeProgram);
});

test('only the oldest program goes when the list is full, and copies and blanks take no place', () => {
  for (let time = 1; time <= MAX_PROGRAMS; time++) save(time);
  save(100, ' ');
  save(101, 'rot is 2;');
  assert.equal(sources().at(-1), 'rot is 1;');
  save(102);
  assert.equal(sources().at(-1), 'rot is 3;');
  assert.equal(Object.keys(localStorage).length, MAX_PROGRAMS);
});

test('a full storage loses neither a stored program nor the released draft', () => {
  save(1);
  localStorage['locus.draft'] = 'clear;';
  isFull = true;
  takeOverDraft();
  assert.equal(save(2), false);
  assert.deepEqual(sources(), ['clear;', 'rot is 2;', 'rot is 1;']);
  assert.equal(localStorage['locus.draft'], 'clear;');
});

test('the released draft is taken over once, with its options', () => {
  Object.assign(localStorage, { 'locus.draft': 'clear;', 'locus.draftOptions': 'fit=true' });
  takeOverDraft();
  takeOverDraft();
  assert.deepEqual(latestProgram().options, { fit: 'true' });
  assert.equal(Object.keys(localStorage).length, 1);
});

test('a damaged entry does not hide the others', () => {
  Object.assign(localStorage, { 'locus.program.a': '{', 'locus.program.b': 'null', 'locus.program.c': '{"source": 1}' });
  save(1);
  assert.deepEqual(sources(), ['rot is 1;']);
});
