package dev.locus.service.store;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Points as the tables keep them. */
final class Decimals {
    private Decimals() {}

    static @Nullable String text(@Nullable BigDecimal number) {
        return number == null ? null : number.toPlainString();
    }

    static @Nullable BigDecimal of(@Nullable String text) {
        return text == null ? null : new BigDecimal(text);
    }
}
