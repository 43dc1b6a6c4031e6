/** Sets of pixels, and the ink of a finished drawing. */
package dev.locus.service.pictures.ink;
