/** The HTTP server: its routes, the result cache, the metrics and the pages. */
package dev.locus.service.http;
