/** The end of a traced or switched Java program. See code/trace.hpp and rewrite/dialect.hpp. */
final class PuriLibrary {
    private static final long SPENT_NANOSECONDS = 4_000_000;

    static int depth;
    private static int edit, line, calls, dueDepth = 100;
    private static long since, deadline;
    private static long[] visits = {0}, spent = {0};

    static void start() {
        byte[] heading = new byte[16];
        try {
            if (since != 0) return;
            since = System.nanoTime();
            new java.io.FileInputStream(java.io.FileDescriptor.in).read(heading);
        } catch (java.io.IOException unread) {
            throw new java.io.UncheckedIOException(unread);
        }
        edit = Integer.parseInt(new String(heading, 0, 7));
        long milliseconds = Long.parseLong(new String(heading, 8, 7));
        deadline = milliseconds > 0 ? since + milliseconds * 1_000_000 : 0;
    }

    /** An endless loop ends here, which saves starting another JVM. */
    static int puri_edit() {
        if (++calls % 4096 == 0 && deadline != 0 && System.nanoTime() > deadline) throw new Error("too slow");
        return edit;
    }

    static int puri_int(int value) {
        return value;
    }

    static boolean puri_at(int next) {
        if (since == 0) return true;
        long now = System.nanoTime();
        for (spent[line] += now - since; spent[line] >= SPENT_NANOSECONDS; spent[line] -= SPENT_NANOSECONDS) {
            System.err.println("puri spent " + line);
        }
        since = now;
        line = next;
        if (line >= visits.length) {
            visits = java.util.Arrays.copyOf(visits, 2 * line);
            spent = java.util.Arrays.copyOf(spent, 2 * line);
        }
        long count = ++visits[line];
        if (Long.bitCount(count) == 1 && Long.numberOfTrailingZeros(count) % 2 == 0) {
            System.err.println("puri ran " + line + " " + count);
        }
        return true;
    }

    static void enter() {
        if (++depth != dueDepth) return;
        dueDepth += depth / 10;
        System.err.println("puri depth " + depth);
    }

    static int puri_index(int begin, int end, int index, int length) {
        if (index < 0 || index >= length) {
            System.err.println("puri index " + begin + " " + end + " " + index + " " + length);
        }
        return index;
    }

    static long puri_divisor(int begin, int end, long divisor) {
        if (divisor == 0) System.err.println("puri divisor " + begin + " " + end);
        return divisor;
    }

    static int puri_divisor(int begin, int end, int divisor) {
        return (int) puri_divisor(begin, end, (long) divisor);
    }
}
