/** Reads the ink of a picture file. */
package dev.locus.service.pictures.decode;
