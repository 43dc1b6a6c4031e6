/** Finds a known figure in a screenshot, and carries the ink that is found there back to the plane. */
package dev.locus.service.drawing.screenshot;
