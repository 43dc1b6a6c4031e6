/** Grades as JSON, text, autograders' results and HTML pages. */
package dev.locus.service.report;
