/** The end of a Java source whose method is called. It reads the arguments and prints the result. See calls/caller.hpp. */
final class PuriJson {
    private static final String CONTROLS = "\b\f\n\r\t", LETTERS = "bfnrt";

    private final String text;
    private int at = 1;

    PuriJson() throws java.io.IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] block = new byte[1 << 13];
        for (int size; (size = System.in.read(block)) > 0;) bytes.write(block, 0, size);
        text = bytes.toString("UTF-8");
    }

    /** The next value, as the type of this name. */
    Object take(String type) {
        while (text.charAt(at) == ',' || text.charAt(at) == ' ') at++;
        if (type.endsWith(">")) return takeList(type.substring(type.indexOf('<') + 1, type.length() - 1));
        if (type.endsWith("[]")) return takeArray(type.substring(0, type.length() - 2));
        if (text.charAt(at) == '"') return type.equals("String") ? takeText() : (Object) takeText().charAt(0);
        int start = at;
        while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        String word = text.substring(start, at);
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

    private Object takeArray(String itemType) {
        java.util.ArrayList<Object> items = takeList(itemType);
        Object array = java.lang.reflect.Array.newInstance(classOf(itemType), items.size());
        for (int i = 0; i < items.size(); i++) java.lang.reflect.Array.set(array, i, items.get(i));
        return array;
    }

    private static Class<?> classOf(String type) {
        if (type.endsWith("[]")) {
            return java.lang.reflect.Array.newInstance(classOf(type.substring(0, type.length() - 2)), 0).getClass();
        }
        Class<?>[] plain = {int.class, long.class, float.class, double.class, boolean.class, char.class, String.class,
                            Integer.class, Long.class, Float.class, Double.class, Boolean.class, Character.class};
        for (Class<?> each : plain) if (each.getSimpleName().equals(type)) return each;
        return java.util.ArrayList.class;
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

    static void print(Object result) throws java.io.IOException {
        StringBuilder out = new StringBuilder("\n\036puri returns ");
        write(out, result);
        System.out.write(out.append('\n').toString().getBytes("UTF-8"));
        System.out.flush();
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
                write(out.append(i == 0 ? "" : ", "), java.lang.reflect.Array.get(value, i));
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
