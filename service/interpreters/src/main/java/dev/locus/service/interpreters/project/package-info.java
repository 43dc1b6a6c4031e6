/** A student's interpreter as it was handed in: finding its entry point, building it, and giving it a program. */
package dev.locus.service.interpreters.project;
