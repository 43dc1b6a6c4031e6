/** What a mark is made from, and {@link dev.locus.service.results.Marks}, the one function that makes it. */
package dev.locus.service.results;
