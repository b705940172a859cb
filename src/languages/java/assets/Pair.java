/** What LeetCode supplies as javafx.util.Pair, which the JDK does not have. */
class Pair<K, V> {
    private final K key;
    private final V value;

    Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    K getKey() {
        return key;
    }

    V getValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && java.util.Objects.equals(key, ((Pair<?, ?>) other).key)
            && java.util.Objects.equals(value, ((Pair<?, ?>) other).value);
    }

    @Override
    public int hashCode() {
        return 13 * java.util.Objects.hashCode(key) + java.util.Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
