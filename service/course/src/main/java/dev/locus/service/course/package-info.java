/** A live course: its assignments as they are edited, who may do what, taking submissions, and the gradebook. */
package dev.locus.service.course;
