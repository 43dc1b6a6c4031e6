/** Grades, their points and attachments, and the rule for work that cannot be graded. */
package dev.locus.service.grade;
