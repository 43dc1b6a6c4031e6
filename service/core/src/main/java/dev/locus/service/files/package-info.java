/** Tells what a file is from its content, whatever its name. */
package dev.locus.service.files;
