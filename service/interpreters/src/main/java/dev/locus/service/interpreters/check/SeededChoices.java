package dev.locus.service.interpreters.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The random choices for one topic. The specification of {@link Random} fixes its algorithm, so a seed gives the same
 * choices on every JVM.
 */
final class SeededChoices {
    private final Random random;

    SeededChoices(long seed, String topic) {
        // Random gives similar first values for nearby seeds, and ignores their top 16 bits. So mix the seed as
        // SplitMix64 does.
        long mixed = seed + 0x9E3779B97F4A7C15L * topic.hashCode();
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        random = new Random(mixed ^ (mixed >>> 31));
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    /** With one digit after the point, which is not 0. */
    String decimal(int leastWhole, int mostWhole) {
        return between(leastWhole, mostWhole) + "." + between(1, 9);
    }

    String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> rest = new ArrayList<>(items);
        List<T> shuffled = new ArrayList<>();
        while (!rest.isEmpty()) {
            shuffled.add(rest.remove(random.nextInt(rest.size())));
        }
        return shuffled;
    }

    /** Mixes the case at random. A word of two or more letters always gets both upper and lower case. */
    String mixedCase(String word) {
        StringBuilder mixed = new StringBuilder();
        boolean upper = random.nextBoolean();
        for (int i = 0; i < word.length(); i++) {
            mixed.append(upper ? Character.toUpperCase(word.charAt(i)) : Character.toLowerCase(word.charAt(i)));
            upper = i == 0 ? !upper : random.nextBoolean();
        }
        return mixed.toString();
    }
}
