/** One class for each course platform, with all that Locus knows about its zips and sheets. */
package dev.locus.service.platform;
