import { isSameClass, store, storedClasses } from './adjustment-store.js';

/**
 * @import {Adjustment, Owner} from './adjustment-store.js'
 * @import {Result} from './grades.js'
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

/** The scores and comments that an instructor has given in one class. */
export class Adjustments {
  /** @type {Map<string, Adjustment>} */
  #byStudent = new Map();

  /** @param {Owner} owner */
  constructor(owner) {
    this.owner = owner;
    this.refresh();
  }

  get size() {
    return this.#byStudent.size;
  }

  /** Reads what is stored, which another tab may have changed. */
  refresh() {
    this.#byStudent = new Map(storedClasses().find(({ owner }) => isSameClass(owner, this.owner))?.entries);
  }

  /** @param {string} student */
  of(student) {
    return this.#byStudent.get(student);
  }

  /** @param {[string, Adjustment][]} entries where one with neither a score nor a comment removes the student's */
  set(entries) {
    this.refresh();
    for (const [student, { score, comment }] of entries) {
      if (score === undefined && !comment) this.#byStudent.delete(student);
      else this.#byStudent.set(student, { score: score && this.#rounded(score), comment: comment || undefined });
    }
    store(this.owner, [...this.#byStudent]);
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
    const { score } = adjustment;
    if (score === undefined) return { ...automatic, automatic, adjustment };
    const sheetRow = automatic.sheetRow && { ...automatic.sheetRow, held: automatic.sheetRow.locked };
    return { ...automatic, automatic, adjustment, score, verdict: verdictOf(score / result.maxScore), sheetRow };
  }

  /** As the server reads them, with the byte-order mark that Excel needs. It is empty if there are none. */
  csv() {
    const rows = [...this.#byStudent].map(([student, { score, comment }]) => `${cell(student)},${score ?? ''},${cell(comment ?? '')}\r\n`);
    return rows.length ? `\uFEFFstudent,score,comment\r\n${rows.join('')}` : '';
  }
}
