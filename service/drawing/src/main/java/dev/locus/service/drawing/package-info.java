/** The kind of question whose answer is an FML program: what it draws, and how its functions do in tests. */
package dev.locus.service.drawing;
