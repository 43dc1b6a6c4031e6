/** Ways to run FML for a grade: on which isolate, and a second time. */
package dev.locus.service.runs;
