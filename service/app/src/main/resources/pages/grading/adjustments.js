import { isSameClass, store, storedClasses } from './adjustment-store.js';

/**
 * @import {Adjustment, Owner} from './adjustment-store.js'
 * @import {Change, Result} from './grades.js'
 */

const WRONG_BELOW = 0.2;

/**
 * The verdict that the server gives to an adjusted score.
 * @param {number} share of the maximum
 */
const verdictOf = (share) => (share >= 1 ? 'accepted' : share < WRONG_BELOW ? 'wrong_drawing' : 'partial');

/**
 * A spreadsheet would run text that starts like a formula, so it gets an apostrophe, which the server removes.
 * @param {string} text
 */
const cell = (text) => `"${text.replace(/^(?=\s*[-=+@＝＋－＠])/, "'").replaceAll('"', '""')}"`;

/** @param {Change} change */
const isChange = ({ score, comment }) => score !== undefined || Boolean(comment);

/**
 * The questions with their changes, and the total that follows. There is none while a question needs a person.
 * @param {Result} result
 * @param {Record<string, Change>} changes by the question's name
 * @returns {Result}
 */
function withQuestions(result, changes) {
  const byName = new Map(Object.entries(changes));
  const questions = (result.questions ?? []).map((question) => {
    const adjustment = byName.get(question.name);
    const score = adjustment?.score;
    const changed = adjustment ? { ...question, automatic: question, adjustment } : question;
    return score === undefined ? changed : { ...changed, score, verdict: verdictOf(score / question.maxScore) };
  });
  if (questions.some(({ verdict }) => verdict === 'inconclusive')) return { ...result, questions };
  const score = Math.round(100 * questions.reduce((sum, question) => sum + (question.score ?? 0), 0)) / 100;
  const [{ verdict }] = questions;
  const isUniform = verdict !== 'missing' && questions.every((question) => question.verdict === verdict);
  return { ...result, questions, score, verdict: isUniform ? verdict : verdictOf(Math.min(score / result.maxScore, 0.99)) };
}

/**
 * What a reply says that the instructor changed.
 * @param {Result} result
 * @returns {[string, Adjustment][]}
 */
export function entriesOf({ student, adjustment, questions = [] }) {
  const changes = questions.flatMap((question) => (question.adjustment ? [[question.name, question.adjustment]] : []));
  return adjustment ? [[student, { ...adjustment, ...(changes.length && { questions: Object.fromEntries(changes) }) }]] : [];
}

/**
 * @typedef {{read: () => [string, Adjustment][], write: (entries: [string, Adjustment][]) => void}} Keeper
 * @param {Owner} owner
 * @returns {Keeper}
 */
const inBrowser = (owner) => ({
  read: () => storedClasses().find((stored) => isSameClass(stored.owner, owner))?.entries ?? [],
  write: (entries) => store(owner, entries),
});

/** The scores and comments that an instructor has given in one class. */
export class Adjustments {
  /** @type {Map<string, Adjustment>} */
  #byStudent = new Map();

  /**
   * @param {Owner} owner
   * @param {Keeper} [keeper] by default the browser's storage
   */
  constructor(owner, keeper = inBrowser(owner)) {
    this.owner = owner;
    this.keeper = keeper;
    this.refresh();
  }

  get size() {
    return this.#byStudent.size;
  }

  /** Reads what is stored, which another tab may have changed. */
  refresh() {
    this.#byStudent = new Map(this.keeper.read());
  }

  /** @param {string} student */
  of(student) {
    return this.#byStudent.get(student);
  }

  /** @param {[string, Adjustment][]} entries where one with neither a score nor a comment removes the student's */
  set(entries) {
    this.refresh();
    for (const [student, { score, comment, questions = {} }] of entries) {
      const changes = Object.entries(questions).filter(([, change]) => isChange(change));
      if (!isChange({ score, comment }) && !changes.length) this.#byStudent.delete(student);
      else this.#byStudent.set(student, { score: score && this.#rounded(score), comment: comment || undefined, ...(changes.length && { questions: Object.fromEntries(changes) }) });
    }
    this.keeper.write([...this.#byStudent]);
  }

  /**
   * A score that was scaled, or read from a file, may have more decimals than the dialog takes.
   * @param {number} score
   */
  #rounded(score) {
    return Math.min(Math.round(100 * score) / 100, this.owner.maxScore);
  }

  clear() {
    this.set([...this.#byStudent.keys()].map((student) => [student, {}]));
  }

  /**
   * @param {Result} result as the server gave it, or as this method did
   * @returns {Result}
   */
  applyTo(result) {
    const automatic = result.automatic ?? result;
    const adjustment = this.of(result.student);
    if (!adjustment) return automatic;
    const { score, questions } = adjustment;
    const changed = questions && automatic.questions ? withQuestions(automatic, questions) : automatic;
    if (score === undefined) return { ...changed, automatic, adjustment };
    const sheetRow = automatic.sheetRow && { ...automatic.sheetRow, held: automatic.sheetRow.locked };
    return { ...changed, automatic, adjustment, score, verdict: verdictOf(score / result.maxScore), sheetRow };
  }

  /** As the server reads them, with the byte-order mark that Excel needs. It is empty if there are none. */
  csv() {
    const hasQuestions = [...this.#byStudent.values()].some(({ questions }) => questions);
    const rows = [...this.#byStudent].flatMap(([student, adjustment]) =>
      Object.entries({ '': adjustment, ...adjustment.questions })
        .filter(([, change]) => isChange(change))
        .map(([question, { score, comment }]) => `${cell(student)},${hasQuestions ? `${cell(question)},` : ''}${score ?? ''},${cell(comment ?? '')}\r\n`));
    return rows.length ? `\uFEFFstudent,${hasQuestions ? 'question,' : ''}score,comment\r\n${rows.join('')}` : '';
  }
}
