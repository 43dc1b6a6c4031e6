/** From text to tokens. Each kind of token has a DFA, and one driver runs them side by side. */
package dev.locus.lexer;
