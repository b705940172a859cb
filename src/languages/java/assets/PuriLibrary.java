/** The end of a traced or switched Java program. See code/trace.hpp and code/dialect.hpp. */
final class PuriLibrary {
    private static final long SPENT_NANOSECONDS = 4_000_000;

    static int depth;
    private static final int[] CHANGES = new int[4];
    /** For each place, the change that is on there: 0 until it is reached, and -1 for none. */
    private static final int[] PICKED = new int[1 << 12];
    private static int line, calls, dueDepth = 100;
    private static long since, deadline;
    private static long[] visits = {0}, spent = {0};

    static void start() {
        byte[] heading = new byte[32];
        try {
            if (since != 0) return;
            since = java.lang.System.nanoTime();
            new java.io.FileInputStream(java.io.FileDescriptor.in).read(heading);
        } catch (java.io.IOException unread) {
            throw new java.io.UncheckedIOException(unread);
        }
        for (int i = 0; i < CHANGES.length; i++) CHANGES[i] = java.lang.Integer.parseInt(new java.lang.String(heading, 6 * i, 5));
        long milliseconds = java.lang.Long.parseLong(new java.lang.String(heading, 24, 7));
        deadline = milliseconds > 0 ? since + milliseconds * 1_000_000 : 0;
    }

    /** An endless loop ends here, which saves starting another JVM. */
    static boolean puri_tick() {
        if (++calls % 1024 == 0 && deadline != 0 && java.lang.System.nanoTime() > deadline) throw new java.lang.Error("too slow");
        return true;
    }

    /** Whether one of the numbers is on. */
    static boolean puri_pick(int place, java.lang.String numbers) {
        if (since == 0) return false;
        puri_tick();
        if (PICKED[place] == 0) {
            PICKED[place] = -1;
            for (int change : CHANGES) {
                if (numbers.contains(" ".concat(java.lang.Integer.toString(change)).concat(" "))) PICKED[place] = change;
            }
        }
        return PICKED[place] > 0;
    }

    static int puri_picked(int place) {
        return PICKED[place];
    }

    static long puri_long(long value) {
        return value;
    }

    static int puri_int(int value) {
        return value;
    }

    static boolean puri_at(int next) {
        if (since == 0) return true;
        long now = java.lang.System.nanoTime();
        for (spent[line] += now - since; spent[line] >= SPENT_NANOSECONDS; spent[line] -= SPENT_NANOSECONDS) {
            java.lang.System.err.println("puri spent " + line);
        }
        since = now;
        line = next;
        if (line >= visits.length) {
            visits = java.util.Arrays.copyOf(visits, 2 * line);
            spent = java.util.Arrays.copyOf(spent, 2 * line);
        }
        long count = ++visits[line];
        if (java.lang.Long.bitCount(count) == 1 && java.lang.Long.numberOfTrailingZeros(count) % 2 == 0) {
            java.lang.System.err.println("puri ran " + line + " " + count);
        }
        return true;
    }

    static void enter() {
        if (++depth != dueDepth) return;
        dueDepth += depth / 10;
        java.lang.System.err.println("puri depth " + depth);
    }

    static int puri_index(int begin, int end, int index, int length) {
        if (index < 0 || index >= length) {
            java.lang.System.err.println("puri index " + begin + " " + end + " " + index + " " + length);
        }
        return index;
    }

    static long puri_divisor(int begin, int end, long divisor) {
        if (divisor == 0) java.lang.System.err.println("puri divisor " + begin + " " + end);
        return divisor;
    }

    static int puri_divisor(int begin, int end, int divisor) {
        return (int) puri_divisor(begin, end, (long) divisor);
    }
}
