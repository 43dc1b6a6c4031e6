package dev.locus.service.bench;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** One computation in FML, Lua and Java. In the two sources, {@code SIZE} stands for the size. */
record EngineCase(String name, int size, String fmlTemplate, String luaTemplate, DoubleUnaryOperator java) {
    static final List<EngineCase> ALL = List.of(
            new EngineCase("arithmetic", 2_000_000, """
                    sum = 0;
                    for i from 1 to SIZE step 1 { sum = sum + (i * 3 - 1) / (i + 2); }
                    rot is sum;
                    """, """
                    local sum = 0.0
                    for i = 1.0, SIZE do sum = sum + (i * 3.0 - 1.0) / (i + 2.0) end
                    return sum
                    """, PlainJava::arithmetic),
            new EngineCase("fib-loop", 1_000, """
                    def fib(n) {
                      a = 0; b = 1;
                      for i from 1 to n step 1 { next = a + b; a = b; b = next; }
                      return a;
                    }
                    sum = 0;
                    for again from 1 to SIZE step 1 { for k from 1 to 70 step 1 { sum = sum + fib(k); } }
                    rot is sum;
                    """, """
                    local function fib(n)
                      local a, b = 0.0, 1.0
                      for i = 1.0, n do a, b = b, a + b end
                      return a
                    end
                    local sum = 0.0
                    for again = 1.0, SIZE do for k = 1.0, 70.0 do sum = sum + fib(k) end end
                    return sum
                    """, PlainJava::iterativeFibonacci),
            new EngineCase("fib30", 30, """
                    def fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2);
                    rot is fib(SIZE);
                    """, """
                    local function fib(n)
                      if n < 2.0 then return n end
                      return fib(n - 1.0) + fib(n - 2.0)
                    end
                    return fib(SIZE)
                    """, PlainJava::fibonacci),
            new EngineCase("deep", 250, """
                    def down(n) = if n < 1 then 0 else n + down(n - 1);
                    sum = 0;
                    for i from 1 to SIZE step 1 { sum = sum + down(4000 - i); }
                    rot is sum;
                    """, """
                    local function down(n)
                      if n < 1.0 then return 0.0 end
                      return n + down(n - 1.0)
                    end
                    local sum = 0.0
                    for i = 1.0, SIZE do sum = sum + down(4000.0 - i) end
                    return sum
                    """, PlainJava::deepRecursion),
            new EngineCase("small-def", 2_000_000, """
                    def mix(a, b) = a * 0.75 + b * 0.25;
                    sum = 0;
                    for i from 1 to SIZE step 1 { sum = sum + mix(i, 3); }
                    rot is sum;
                    """, """
                    local function mix(a, b) return a * 0.75 + b * 0.25 end
                    local sum = 0.0
                    for i = 1.0, SIZE do sum = sum + mix(i, 3.0) end
                    return sum
                    """, PlainJava::smallFunction),
            new EngineCase("generator", 1_000_000, """
                    def halves(n) { for i from 1 to n step 1 { yield i * 0.5; } }
                    sum = 0;
                    for x in halves(SIZE) { sum = sum + x; }
                    rot is sum;
                    """, """
                    local yield = coroutine.yield
                    local function halves(n)
                      return coroutine.wrap(function() for i = 1.0, n do yield(i * 0.5) end end)
                    end
                    local sum = 0.0
                    for x in halves(SIZE) do sum = sum + x end
                    return sum
                    """, PlainJava::generator),
            new EngineCase("built-ins", 500_000, """
                    sum = 0;
                    for i from 1 to SIZE step 1 { sum = sum + abs(sin(i / 100)) + sqrt(i) + max(cos(i / 50), 0); }
                    rot is sum;
                    """, """
                    local abs, sin, cos, sqrt, max = math.abs, math.sin, math.cos, math.sqrt, math.max
                    local sum = 0.0
                    for i = 1.0, SIZE do sum = sum + abs(sin(i / 100.0)) + sqrt(i) + max(cos(i / 50.0), 0.0) end
                    return sum
                    """, PlainJava::builtIns),
            new EngineCase("mandelbrot", 100, """
                    def escape(cx, cy) {
                      x = 0; y = 0; n = 0;
                      while n < SIZE and x * x + y * y <= 4 {
                        next = x * x - y * y + cx; y = 2 * x * y + cy; x = next; n = n + 1;
                      }
                      return n;
                    }
                    sum = 0;
                    for row from 0 to 599 step 1 {
                      for column from 0 to 799 step 1 { sum = sum + escape(column / 250 - 2.2, row / 250 - 1.2); }
                    }
                    rot is sum;
                    """, """
                    local function escape(cx, cy)
                      local x, y, n = 0.0, 0.0, 0.0
                      while n < SIZE and x * x + y * y <= 4.0 do
                        x, y = x * x - y * y + cx, 2.0 * x * y + cy
                        n = n + 1.0
                      end
                      return n
                    end
                    local sum = 0.0
                    for row = 0.0, 599.0 do
                      for column = 0.0, 799.0 do sum = sum + escape(column / 250.0 - 2.2, row / 250.0 - 1.2) end
                    end
                    return sum
                    """, PlainJava::mandelbrot));

    static EngineCase named(String name) {
        return ALL.stream().filter(each -> each.name.equals(name)).findFirst().orElseThrow();
    }

    String fml() {
        return fmlTemplate.replace("SIZE", Integer.toString(size));
    }

    String lua() {
        return luaTemplate.replace("SIZE", size + ".0");
    }
}
