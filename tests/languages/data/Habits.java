import java.io.*;
import java.util.*;

/** Odd ways of reading, writing and exiting. The first argument picks one. */
public class Habits {
    static final Scanner IN = new Scanner(System.in);
    static final long WIDE = 1L << 40;
    static int runs = 0;

    static class Early {
        static int value = 1 / (runs - runs);
    }

    static int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }

    public static void main(String[] words) throws Exception {
        PrintWriter buffered = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        switch (Integer.parseInt(words[0])) {
        case 0: System.out.println(++runs + IN.nextLine() + Arrays.toString(words) + (WIDE + runs)); break;
        case 1: buffered.print(new FileInputStream(FileDescriptor.in).read()); buffered.close(); break;
        case 2: buffered.print("never flushed"); break;
        case 3: System.out.print(IN.next()); IN.close(); System.out.close(); System.out.print("lost"); break;
        case 4: System.out.print("kept"); System.exit(0); break;
        case 5: try (PrintWriter closing = buffered) { closing.print("lost"); System.exit(3); } break;
        case 6: try { System.exit(0); } catch (Throwable caught) { System.out.print("lost"); System.exit(1); } break;
        case 7: new Thread(null, () -> System.out.print(depth(500000)), "deep", 1 << 26).start(); break;
        case 8: new Thread(() -> System.exit(5)).start(); break;
        case 9: new Thread(() -> IN.nextInt(1)).start(); break;
        case 10: System.out.print("kept"); throw new IOException("thrown");
        case 11: System.out.print(Early.value); break;
        case 12: System.setOut(new PrintStream(new BufferedOutputStream(System.out))); System.out.print("lost"); break;
        case 13: System.out.write('a'); System.out.write('\n'); System.out.write('b'); break;
        case 14: System.out.print(new BufferedReader(new FileReader("/dev/stdin")).readLine()); break;
        case 15: System.out.print(depth(500000) + Thread.currentThread().getName()); break;
        }
    }
}
