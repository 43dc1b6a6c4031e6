/** The ways in which a request or a command can be refused. */
package dev.locus.service.errors;
