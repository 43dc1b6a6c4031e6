package dev.locus.service.toy;

/** A token, with the course's name for its kind and its text in upper case. */
record Lexeme(String kind, String text, double value, int line) {}
