/** The one table of options, which serves the query, the JSON body and the command line. */
package dev.locus.service.options;
