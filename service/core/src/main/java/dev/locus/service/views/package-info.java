/** A program's stages and diagnostics, as JSON and as text. */
package dev.locus.service.views;
