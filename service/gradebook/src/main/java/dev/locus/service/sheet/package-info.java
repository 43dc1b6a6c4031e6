/** Reads a grade sheet, finds each student's row, and fills in grades without changing anything else. */
package dev.locus.service.sheet;
