import java.io.*;
import java.util.*;

public class Habits {
    static final int MOD = 7;
    static int n, calls = 0;
    static long[][] table = new long[100][100];
    static StringBuilder said = new StringBuilder();

    static class Node implements Comparable<Node> {
        final int value;
        Node next;
        Node(int value) { this(value, null); }
        Node(int value, Node next) { this.value = value; this.next = next; }
        @Override public int compareTo(Node other) { return value - other.value; }
        @Override public String toString() { System.out.println("seen"); return ""; }
    }

    enum Way { UP, DOWN }

    static char letter(int code) {
        if (code > 0) return 65;
        else return(char) ('a' + calls++);
    }

    static void solve() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter writer = new PrintWriter(System.out);
        n = Integer.parseInt(reader.readLine().trim());
        int total, low = 0, digits[] = {3, 1, 2};
        Stack<Character> open = new Stack<>();
        Map<String, List<Integer>> groups = new TreeMap<>();
        PriorityQueue<Node> heap = new PriorityQueue<>();
        Node chain = null;
        outer:
        for (int i = 0, j; i < n; i++) {
            for (int digit : digits) {
                if (digit == 2) continue outer;
                table[i + 1][digit] = table[i][digit] + digit;
            }
        }
        do low += 2; while (low < 3);
        while (true) {
            chain = new Node(low--, chain);
            if (low == 2) break;
        }
        switch (n) {
            case 2: total = 5; break;
            default: total = 6;
        }
        Way way = Way.DOWN;
        open.push(letter(1));
        open.push(letter(0));
        groups.computeIfAbsent("한", key -> new ArrayList<>()).add(total);
        groups.get("한").sort((first, second) -> { return first - second; });
        heap.add(new Node(9));
        heap.add(new Node(8));
        said.append(total % MOD).append('\n');
        writer.print(said);
        writer.flush();
    }

    public static void main(String[] args) {
        new Thread(null, new Runnable() {
            public void run() {
                try { solve(); } catch (IOException failure) { throw new RuntimeException(failure); }
            }
        }, "deep", 1 << 26).start();
    }
}
