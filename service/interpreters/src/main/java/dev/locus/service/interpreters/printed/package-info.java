/** Compares the tokens, trees and points that a student's interpreter printed with the right ones. */
package dev.locus.service.interpreters.printed;
