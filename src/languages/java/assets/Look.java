package puri;

import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;

/** One look at one value, in the notation of steps/value.hpp. It calls no method that the program has written. */
final class Look {
    private static final int MOST_CELLS = 4096, MOST_ITEMS = 1000, MOST_NODES = 256, MOST_DEPTH = 100, MOST_BYTES = 100_000;
    private static final int SMALL_LIST = 32, LEAST_FILLER = 8, MOST_BITS = 3000;

    private final StringBuilder out = new StringBuilder();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
    int cells;

    String text(Object value) {
        try {
            write(value, MOST_CELLS, 0);
            return out.toString();
        } catch (ReflectiveOperationException | RuntimeException changedMeanwhile) {
            return "?";
        }
    }

    private void write(Object value, int room, int depth) throws ReflectiveOperationException {
        cells++;
        Class<?> type = value == null ? null : value.getClass();
        if (value == null || value instanceof Boolean || value instanceof Number && type.getName().startsWith("java.lang.")) {
            out.append(value);
        } else if (value instanceof Character && (Character) value < ' ' && (Character) value != '\n') {
            out.append((int) (Character) value);
        } else if (value instanceof Character) {
            quote(value.toString());
        } else if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer) {
            quote((CharSequence) value);
        } else if (value instanceof Enum) {
            quote(((Enum<?>) value).name());
        } else if (type == BigInteger.class || type == BigDecimal.class) {
            int bits = type == BigInteger.class ? ((BigInteger) value).bitLength() : 0;
            out.append(bits <= MOST_BITS ? value : (((BigInteger) value).signum() < 0 ? "-~2^" : "~2^") + bits);
        } else if (depth > MOST_DEPTH || out.length() > MOST_BYTES || seen.size() > MOST_NODES) {
            out.append("[more,1]");
        } else if (type.isArray()) {
            writeArray(value, room, depth);
        } else if (type.getClassLoader() == Look.class.getClassLoader() && !type.isSynthetic()) {
            writeRecord(value, room, depth);
        } else {
            writeOfLibrary(value, room, depth);
        }
    }

    private void writeOfLibrary(Object value, int room, int depth) throws ReflectiveOperationException {
        // Any other inner class is a view, which may call the program's comparator or its own collection.
        boolean isPlain = value.getClass().getName().matches("java\\.util\\.([\\w.]+|Arrays\\$ArrayList|ImmutableCollections\\$.*)");
        if (value instanceof Map.Entry && value.getClass().getName().startsWith("java.util.")) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            writeList("", 2, Arrays.asList(entry.getKey(), entry.getValue()).iterator(), 1, Math.max(room, 2 * SMALL_LIST), depth);
        } else if (value instanceof Map && isPlain) {
            writeList("map", ((Map<?, ?>) value).size(), ((Map<?, ?>) value).entrySet().iterator(), 1, room, depth);
        } else if (value instanceof Collection && isPlain) {
            Collection<?> items = (Collection<?>) value;
            String tag = value instanceof Stack ? "stack" : value instanceof PriorityQueue ? "heap" : value instanceof Set ? "set"
                       : value instanceof Deque ? "deque" : "list";
            boolean isNested = !items.isEmpty() && items.iterator().next() instanceof Collection;
            writeList(tag, items.size(), items.iterator(), isNested ? 2 : 1, room, depth);
        } else if (value.getClass() == BitSet.class) {
            writeList("set", ((BitSet) value).cardinality(), ((BitSet) value).stream().iterator(), 1, room, depth);
        } else if (value.getClass() == PrintWriter.class) {
            write(member(value, "out"), room, depth);
        } else if (value.getClass() == BufferedWriter.class && member(value, "cb") != null) {
            quote(java.nio.CharBuffer.wrap((char[]) member(value, "cb"), 0, (Integer) member(value, "nextChar")));
        } else {
            out.append("?");
        }
    }

    private static Object member(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    private void quote(CharSequence text) {
        out.append('"');
        for (int at = 0; at < Math.min(text.length(), MOST_ITEMS); at++) {
            char letter = text.charAt(at);
            if (letter == '\n') out.append("\\n");
            else if (letter < ' ' || letter > '~') out.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            else out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
        out.append(text.length() > MOST_ITEMS ? "\\u2026\"" : "\"");
        cells += Math.min(text.length(), MOST_ITEMS) / 8;
    }

    private void writeArray(Object array, int room, int depth) throws ReflectiveOperationException {
        int length = Array.getLength(array), rank = Math.min(array.getClass().getName().lastIndexOf('[') + 1, 4);
        Iterator<Object> items = new Iterator<Object>() {
            private int next;

            public boolean hasNext() {
                return next < length;
            }

            public Object next() {
                return array instanceof int[] ? ((int[]) array)[next++] : Array.get(array, next++);
            }
        };
        writeList("list", length, items, rank, room, depth);
    }

    /** A long list stops where the rest of its items are alike. */
    private void writeList(String tag, int count, Iterator<?> items, int rank, int room, int depth) throws ReflectiveOperationException {
        int wanted = (int) Math.min(Math.min(count, MOST_ITEMS), Math.max(Math.round(Math.pow(room, 1.0 / rank)), LEAST_FILLER));
        out.append('[').append(tag);
        int shown = 0, used = 0, fillerStart = 0; // The items from `used` on are all `filler`.
        String filler = null;
        for (; shown < wanted && out.length() < MOST_BYTES; shown++) {
            int start = out.length();
            out.append(',');
            write(items.next(), room / wanted, depth + 1);
            String item = out.substring(start);
            if (item.equals(filler)) continue;
            filler = item;
            fillerStart = start;
            used = shown;
        }
        if (tag.equals("list") && count > SMALL_LIST && shown - used >= LEAST_FILLER) {
            out.setLength(fillerStart);
            out.append(",[more,").append(count - used).append(filler).append(']');
        } else if (shown < count) {
            out.append(",[more,").append(count - shown).append(']');
        }
        out.append(']');
    }

    private void writeRecord(Object value, int room, int depth) throws ReflectiveOperationException {
        if (!seen.add(value)) {
            out.append("^");
            return;
        }
        out.append("[.").append(value.getClass().getName().replaceAll(".*[.$]|\\W", ""));
        for (Class<?> type = value.getClass(); type.getClassLoader() == Look.class.getClassLoader(); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                int start = out.length();
                out.append(",[,");
                quote(field.getName());
                out.append(',');
                write(field.get(value), room, depth + 1);
                if (out.charAt(out.length() - 1) == '?') out.setLength(start);
                else out.append(']');
            }
        }
        out.append(']');
    }
}
