/**
 * What a program drew, in a form that can be played again without the program: its dots, the curves between them, and
 * the statement that each belongs to. A handout carries this in place of the source.
 */
package dev.locus.service.drawing.figure;
