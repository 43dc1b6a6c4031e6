/** Rubrics, and the points that they give to the measurement of a drawing. */
package dev.locus.service.drawing.marking;
