/** From operations to a picture: the transform, dots and lines on a raster, and PNG and SVG. */
package dev.locus.actuator;
