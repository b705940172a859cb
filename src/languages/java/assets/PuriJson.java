/** The end of a Java source whose method is called. It reads the calls and prints their results. See functions/caller.hpp. */
abstract class PuriJson {
    private static final String CONTROLS = "\b\f\n\r\t", LETTERS = "bfnrt";

    final StringBuilder out = new StringBuilder();
    private final String text;
    private int at, operations;
    private final java.util.ArrayList<Object> nodes = new java.util.ArrayList<>(); // Of the last list or tree.

    PuriJson() throws java.io.IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] block = new byte[1 << 13];
        for (int size; (size = System.in.read(block)) > 0;) bytes.write(block, 0, size);
        text = bytes.toString("UTF-8");
    }

    /** Takes the arguments of one call, makes it, and writes its result. */
    abstract void answer() throws Throwable;

    /** A new ListNode or TreeNode. Null for another type. */
    abstract Object node(String type, int value);

    /** A node's value, and then its children. Null for anything else. */
    abstract Object[] parts(Object any);

    abstract void link(Object node, Object[] children);

    void answerAll() throws Throwable {
        for (; at < text.length(); at = text.indexOf('\n', at) + 1) {
            at++;
            operations = 0;
            out.setLength(0);
            try {
                answer();
            } catch (Throwable error) {
                for (Throwable cause = error; cause != null; cause = cause.getCause()) keepOwnFrames(cause);
                throw error;
            }
            System.out.write(out.insert(0, "\n\036puri returns ").append('\n').toString().getBytes("UTF-8"));
            System.out.flush();
        }
    }

    private static void keepOwnFrames(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int own = 0;
        while (own < frames.length && !frames[own].getClassName().endsWith("PuriCall")) own++;
        error.setStackTrace(java.util.Arrays.copyOf(frames, own));
    }

    boolean nextOperation() {
        if (operations++ > 0) at += text.charAt(at + 1) == ',' ? 3 : 1;
        boolean hasMore = text.charAt(at++) == '[';
        out.append(!hasMore ? "]" : operations == 1 ? "[" : ", ");
        return hasMore;
    }

    /** The next value, as the type of this name. */
    Object take(String type) {
        while (text.charAt(at) == ',' || text.charAt(at) == ' ') at++;
        if (type.endsWith(">")) return takeList(type.substring(type.indexOf('<') + 1, type.length() - 1));
        if (type.endsWith("[]")) return takeArray(type.substring(0, type.length() - 2));
        if (text.charAt(at) == '{') return takeNodes(type);
        if (text.charAt(at) == '"') return type.equals("String") ? takeText() : (Object) takeText().charAt(0);
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        switch (type) {
            case "int": case "Integer": return Integer.valueOf(word);
            case "long": case "Long": return Long.valueOf(word);
            case "float": case "Float": return Float.valueOf(word);
            case "double": case "Double": return Double.valueOf(word);
            default: return word.equals("true") || word.equals("1");
        }
    }

    private java.util.ArrayList<Object> takeList(String itemType) {
        java.util.ArrayList<Object> items = new java.util.ArrayList<>();
        for (at++; text.charAt(at) != ']';) items.add(take(itemType));
        at++;
        return items;
    }

    private Object takeNodes(String type) {
        at = text.indexOf(':', at) + 2;
        Object given = take(text.charAt(at) == '[' ? "List<Integer>" : "Integer");
        at++;
        if (given instanceof Integer) {
            for (Object node : nodes) if (parts(node)[0].equals(given)) return node;
            return null;
        }
        nodes.clear();
        java.util.List<?> values = (java.util.List<?>) given;
        Object[] made = new Object[2 * values.size() + 1];
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) != null) nodes.add(made[i] = node(type, (Integer) values.get(i)));
        }
        int links = type.equals("TreeNode") ? 2 : 1, child = 1;
        for (Object node : nodes) link(node, java.util.Arrays.copyOfRange(made, child, child += links));
        return made[0];
    }

    private Object takeArray(String itemType) {
        java.util.ArrayList<Object> items = takeList(itemType);
        Object array = java.lang.reflect.Array.newInstance(classOf(itemType), items.size());
        for (int i = 0; i < items.size(); i++) java.lang.reflect.Array.set(array, i, items.get(i));
        return array;
    }

    private Class<?> classOf(String type) {
        if (type.endsWith("[]")) {
            return java.lang.reflect.Array.newInstance(classOf(type.substring(0, type.length() - 2)), 0).getClass();
        }
        Class<?>[] plain = {int.class, long.class, float.class, double.class, boolean.class, char.class, String.class,
                            Integer.class, Long.class, Float.class, Double.class, Boolean.class, Character.class};
        for (Class<?> each : plain) if (each.getSimpleName().equals(type)) return each;
        return type.endsWith("Node") ? node(type, 0).getClass() : java.util.ArrayList.class;
    }

    private String takeText() {
        StringBuilder letters = new StringBuilder();
        for (char c; (c = text.charAt(++at)) != '"'; letters.append(c)) {
            if (c != '\\') continue;
            c = text.charAt(++at);
            if (c == 'u') c = (char) Integer.parseInt(text.substring(at + 1, (at += 4) + 1), 16);
            else if (LETTERS.indexOf(c) >= 0) c = CONTROLS.charAt(LETTERS.indexOf(c));
        }
        at++;
        return letters.toString();
    }

    /** Level by level. Two nodes may share a child: only a link to an ancestor is a cycle. */
    private void writeNodes(Object root) {
        java.util.ArrayList<Object[]> queue = new java.util.ArrayList<>(); // Each node with its parent's entry.
        java.util.Map<Object, Object> seen = new java.util.IdentityHashMap<>();
        queue.add(new Object[] {root, null});
        int end = 0; // Of the last value that is not null.
        for (int place = 0; place < queue.size(); place++) {
            Object[] entry = queue.get(place), parts = parts(entry[0]);
            out.append(place == 0 ? "[" : ", ");
            Object[] above = parts != null && seen.put(entry[0], entry) != null ? (Object[]) entry[1] : null;
            while (above != null && above[0] != entry[0]) above = (Object[]) above[1];
            out.append(above != null ? "<cycle>" : parts == null ? null : parts[0]);
            if (parts != null) end = out.length();
            if (above != null) break;
            for (int i = 1; parts != null && i < parts.length; i++) queue.add(new Object[] {parts[i], entry});
        }
        out.replace(end, out.length(), "]");
    }

    void write(Object value) {
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (parts(value) != null) {
            writeNodes(value);
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
                out.append(i == 0 ? "" : ", ");
                write(java.lang.reflect.Array.get(value, i));
            }
            out.append(']');
        } else {
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c == '"' || c == '\\') out.append('\\').append(c);
                else if (CONTROLS.indexOf(c) >= 0) out.append('\\').append(LETTERS.charAt(CONTROLS.indexOf(c)));
                else if (c < ' ') out.append('\\').append(String.format("u%04x", (int) c));
                else out.append(c);
            }
            out.append('"');
        }
    }
}
