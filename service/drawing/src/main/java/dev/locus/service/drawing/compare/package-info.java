/** Measures a submitted drawing against a reference, and looks for named mistakes. */
package dev.locus.service.drawing.compare;
