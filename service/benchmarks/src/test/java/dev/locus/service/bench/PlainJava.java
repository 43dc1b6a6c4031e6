package dev.locus.service.bench;

import java.util.PrimitiveIterator;

/** The engine's cases in Java, with doubles throughout, as FML has nothing else. */
final class PlainJava {
    private PlainJava() {}

    static double arithmetic(double size) {
        double sum = 0;
        for (double i = 1; i <= size; i++) {
            sum += (i * 3 - 1) / (i + 2);
        }
        return sum;
    }

    static double iterativeFibonacci(double size) {
        double sum = 0;
        for (double again = 1; again <= size; again++) {
            for (double k = 1; k <= 70; k++) {
                sum += fibonacciByLoop(k);
            }
        }
        return sum;
    }

    static double fibonacci(double n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static double deepRecursion(double size) {
        double sum = 0;
        for (double i = 1; i <= size; i++) {
            sum += down(4000 - i);
        }
        return sum;
    }

    static double smallFunction(double size) {
        double sum = 0;
        for (double i = 1; i <= size; i++) {
            sum += mix(i, 3);
        }
        return sum;
    }

    static double generator(double size) {
        PrimitiveIterator.OfDouble halves = new PrimitiveIterator.OfDouble() {
            private double counter = 1;

            @Override
            public boolean hasNext() {
                return counter <= size;
            }

            @Override
            public double nextDouble() {
                return counter++ * 0.5;
            }
        };
        double sum = 0;
        while (halves.hasNext()) {
            sum += halves.nextDouble();
        }
        return sum;
    }

    static double builtIns(double size) {
        double sum = 0;
        for (double i = 1; i <= size; i++) {
            sum = sum + Math.abs(Math.sin(i / 100)) + Math.sqrt(i) + Math.max(Math.cos(i / 50), 0);
        }
        return sum;
    }

    static double mandelbrot(double mostTurns) {
        double sum = 0;
        for (double row = 0; row <= 599; row++) {
            for (double column = 0; column <= 799; column++) {
                sum += escape(column / 250 - 2.2, row / 250 - 1.2, mostTurns);
            }
        }
        return sum;
    }

    private static double fibonacciByLoop(double n) {
        double a = 0;
        double b = 1;
        for (double i = 1; i <= n; i++) {
            double next = a + b;
            a = b;
            b = next;
        }
        return a;
    }

    private static double down(double n) {
        return n < 1 ? 0 : n + down(n - 1);
    }

    private static double mix(double a, double b) {
        return a * 0.75 + b * 0.25;
    }

    private static double escape(double cx, double cy, double mostTurns) {
        double x = 0;
        double y = 0;
        double n = 0;
        while (n < mostTurns && x * x + y * y <= 4) {
            double next = x * x - y * y + cx;
            y = 2 * x * y + cy;
            x = next;
            n++;
        }
        return n;
    }
}
