/** Lists and reads the files of an archive or a folder, within limits. */
package dev.locus.service.archive;
