/** The command line. */
package dev.locus.service.cli;
