/** Finds where on the plane a student's interpreter drew, from a record of its calls, a picture or its output. */
package dev.locus.service.interpreters.observe;
