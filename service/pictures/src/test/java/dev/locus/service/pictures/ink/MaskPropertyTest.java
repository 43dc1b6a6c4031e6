package dev.locus.service.pictures.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.actuator.Box;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MaskPropertyTest {
    @Property(tries = 40, seed = "4")
    void growingAndShrinkingAgreeWithTheirDefinitions(@ForAll long seed, @ForAll @IntRange(max = 5) int radius) {
        Random random = new Random(seed);
        Box box = new Box(-64 - random.nextInt(3), -5, 62 + random.nextInt(3), 9);
        Mask mask = new Mask(box);
        for (int i = random.nextInt(80); i > 0; i--) {
            int left = Math.max(box.left(), random.nextInt(160) - 100);
            mask.addRun(random.nextInt(15) - 5, left, Math.min(box.right(), left + random.nextInt(90)));
        }
        Mask grown = mask.grown(radius);
        Mask shrunk = mask.shrunk(radius);
        int side = 2 * radius + 1;
        for (int y = -12; y < 16; y++) {
            for (int x = -75; x < 75; x++) {
                int around = 0;
                for (int i = 0; i < side * side; i++) {
                    around += mask.has(x - radius + i % side, y - radius + i / side) ? 1 : 0;
                }
                assertThat(grown.has(x, y)).isEqualTo(around > 0);
                assertThat(shrunk.has(x, y)).isEqualTo(around == side * side);
            }
        }
    }
}
