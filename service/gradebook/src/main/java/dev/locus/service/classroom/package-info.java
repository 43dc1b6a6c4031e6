/** Grades a class: sorts files by student, chooses the file that counts, and grades on the pool. */
package dev.locus.service.classroom;
