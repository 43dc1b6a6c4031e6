/** Lists and reads the files of a zip or a folder, within limits. */
package dev.locus.service.archive;
