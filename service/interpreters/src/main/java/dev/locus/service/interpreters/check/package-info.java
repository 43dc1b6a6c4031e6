/** Marks a student's interpreter by running it on generated programs. Only the command line may use this package. */
package dev.locus.service.interpreters.check;
