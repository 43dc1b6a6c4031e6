/** Students, and the results of a class. */
package dev.locus.service.results;
