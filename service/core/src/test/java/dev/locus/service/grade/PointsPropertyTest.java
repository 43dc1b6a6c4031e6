package dev.locus.service.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class PointsPropertyTest {
    @Property(seed = "1")
    void partsAddUpAndNoShareExceedsItsPart(
            @ForAll @IntRange(min = 1, max = 1_000_000) int thousandths,
            @ForAll @IntRange(min = 1, max = 12) int count,
            @ForAll @DoubleRange(min = 0, max = 1) double share) {
        BigDecimal total = BigDecimal.valueOf(thousandths, 3);
        List<BigDecimal> parts = IntStream.range(0, count)
                .mapToObj(i -> Points.part(total, i, count))
                .toList();
        assertThat(Points.sum(parts.stream())).isEqualByComparingTo(total);
        assertThat(Points.sum(parts.stream().map(part -> Points.share(part, 1))))
                .isEqualByComparingTo(total);
        parts.forEach(part -> assertThat(Points.share(part, share)).isBetween(BigDecimal.ZERO, part));
    }
}
