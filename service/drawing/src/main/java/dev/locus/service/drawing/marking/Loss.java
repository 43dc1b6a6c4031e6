package dev.locus.service.drawing.marking;

import dev.locus.mistake.Mistake;
import dev.locus.service.messages.Message;
import org.jspecify.annotations.Nullable;

/**
 * One reason why a drawing lost marks.
 *
 * @param share of the marks, as if it were the only reason
 * @param mistake its code, if it is a named mistake. An allowed one has a share of 0
 */
record Loss(double share, Message message, @Nullable Mistake mistake) {}
