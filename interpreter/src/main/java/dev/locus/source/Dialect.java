package dev.locus.source;

/** The two forms of FML. */
public enum Dialect {
    /** The language as people write it in practice, with the common extensions. */
    STANDARD(Math.PI, Math.E),
    /** Exactly what the course's slides define, their short constants included. */
    COURSE(3.1415926, 2.71828);

    private final double pi;
    private final double e;

    Dialect(double pi, double e) {
        this.pi = pi;
        this.e = e;
    }

    public double pi() {
        return pi;
    }

    public double e() {
        return e;
    }
}
