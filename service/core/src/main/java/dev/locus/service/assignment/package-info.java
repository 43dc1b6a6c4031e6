/** An instructor's folder of questions: its format, each student's variant, its tests, and what students may see of it. */
package dev.locus.service.assignment;
