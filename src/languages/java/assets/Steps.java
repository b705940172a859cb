package puri;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** What the code that Watcher adds to a program calls: it logs each step. See steps/log.hpp. */
public final class Steps {
    private static final int MOST_KEYS = 64, THOROUGH_CELLS = 3_000_000, CELLS_PER_STEP = 8;

    private static final class Variable {
        int number, firstSite, lastSite; // The last is -1 for a global.
        Instance latest;
        String text = "";
        long due;
    }

    /** One life of a variable: a recursive method's has several at once. */
    private static final class Instance {
        Variable variable;
        Instance outer;
        Call call;
        Object value;
        boolean mayChange;
    }

    private static final class Call {
        Call caller;
        int site = -1;
        boolean isUnwinding;
        final List<Instance> instances = new ArrayList<>();
    }

    private static final List<Variable> variables = new ArrayList<>();
    private static final List<Integer> lines = new ArrayList<>();
    private static final List<List<Variable>> writtenBy = new ArrayList<>();
    private static final ThreadLocal<Call> calls = new ThreadLocal<>();
    private static final StringBuilder rows = new StringBuilder();
    private static final long mostSteps = Long.parseLong(System.getenv("PURI_MOST_STEPS"));
    private static final PrintStream output = System.out;
    private static final FileChannel outputFile = new FileOutputStream(FileDescriptor.out).getChannel();
    private static final FileOutputStream log;
    private static Thread thread;
    private static long steps, cells, written;
    private static int keys, lastLine;

    static {
        try (BufferedReader plan = new BufferedReader(new InputStreamReader(Steps.class.getResourceAsStream("/puri-plan.txt"), StandardCharsets.UTF_8))) {
            log = new FileOutputStream(System.getenv("PURI_STEPS_LOG"), true);
            for (String row; (row = plan.readLine()) != null; ) addToPlan(row);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void addToPlan(String row) {
        rows.append(row).append('\n');
        String[] words = row.split(" ");
        int first = Integer.parseInt(words[1]), second = Integer.parseInt(words[2]);
        if (words[0].equals("variable")) {
            Variable variable = new Variable();
            variable.number = variables.size();
            variable.firstSite = first;
            variable.lastSite = second;
            variables.add(variable);
        } else if (words[0].equals("site")) {
            lines.add(first);
            writtenBy.add(new ArrayList<>());
        } else if (!words[3].equals("read")) {
            writtenBy.get(first).add(variables.get(second));
        }
    }

    /** The call that this thread is in. */
    private static Call begin() {
        if (thread != Thread.currentThread()) {
            thread = Thread.currentThread();
            rows.append("thread ").append(System.identityHashCode(thread)).append('\n');
        }
        if (calls.get() == null) calls.set(new Call());
        return calls.get();
    }

    private static void send() {
        try {
            log.write(rows.toString().getBytes(StandardCharsets.UTF_8));
            rows.setLength(0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void lookAt(Variable variable, String verb) {
        Look look = new Look();
        String old = variable.text, now = variable.text = look.text(variable.latest.value);
        Object value = variable.latest.value;
        variable.latest.mayChange = !(value == null || value instanceof Number || value instanceof String);
        variable.due = steps + look.cells / CELLS_PER_STEP;
        cells += look.cells;
        if (verb.equals("set") && now.equals(old)) return;
        int front = 0, back = 0, shorter = Math.min(old.length(), now.length());
        while (front < shorter && old.charAt(front) == now.charAt(front)) front++;
        while (front + back < shorter && old.charAt(old.length() - 1 - back) == now.charAt(now.length() - 1 - back)) back++;
        rows.append(verb + " " + variable.number + " " + front + " " + back + " ").append(now, front, now.length() - back).append('\n');
    }

    /** Logs what has changed and what was printed since the last look. */
    private static void lookAround(Call call) {
        if (call.site >= 0) for (Variable variable : writtenBy.get(call.site)) variable.due = 0;
        for (Variable variable : variables) {
            boolean isDue = cells < THOROUGH_CELLS || steps >= variable.due;
            if (variable.latest != null && variable.latest.mayChange && isDue) lookAt(variable, "set");
        }
        output.flush();
        try {
            long position = outputFile.position();
            if (position > written) rows.append("wrote ").append(written = position).append('\n');
        } catch (IOException closed) {
            written = Long.MAX_VALUE;
        }
    }

    private static void drop(Instance instance) {
        rows.append("drop ").append(instance.variable.number).append('\n');
        instance.variable.latest = instance.outer;
        if (instance.outer != null) lookAt(instance.variable, "back");
    }

    private static void beginStep(Call call, int site) {
        if (site <= call.site || lines.get(site) != lastLine) steps++;
        lastLine = lines.get(call.site = site);
        keys = 0;
        rows.append(steps > mostSteps ? "cut" : "at " + site).append('\n');
        send();
        if (steps > mostSteps) Runtime.getRuntime().halt(0);
    }

    public static synchronized void at(int site) {
        Call call = begin();
        lookAround(call);
        for (Iterator<Instance> all = call.instances.iterator(); all.hasNext(); ) {
            Instance instance = all.next();
            if (instance.variable.firstSite <= site && site <= instance.variable.lastSite) continue;
            drop(instance);
            all.remove();
        }
        beginStep(call, site);
    }

    public static synchronized void enter(int site) {
        Call call = new Call();
        lookAround(call.caller = begin());
        calls.set(call);
        rows.append("call\n");
        lastLine = 0;
        beginStep(call, site);
    }

    public static synchronized void result(Object value) {
        begin();
        rows.append("result ").append(new Look().text(value)).append('\n');
    }

    public static void unwind() {
        calls.get().isUnwinding = true;
    }

    public static synchronized void leave() {
        Call call = begin();
        lookAround(call);
        rows.append(call.isUnwinding ? "unwind\n" : "return\n");
        for (Instance instance : call.instances) drop(instance);
        calls.set(call.caller);
        send();
    }

    public static synchronized Object set(int number, Object value) {
        Call call = begin();
        Variable variable = variables.get(number);
        boolean isGlobal = variable.lastSite < 0;
        boolean isNew = variable.latest == null || !isGlobal && variable.latest.call != call;
        if (isNew) {
            Instance instance = new Instance();
            instance.variable = variable;
            instance.outer = variable.latest;
            instance.call = call;
            variable.latest = instance;
            if (!isGlobal) call.instances.add(instance);
        }
        variable.latest.value = value;
        variable.latest.mayChange = true;
        variable.due = 0;
        if (isNew) lookAt(variable, "new");
        return null;
    }

    public static synchronized <T> T key(int access, int place, T key) {
        begin();
        if (++keys <= MOST_KEYS) rows.append("key " + access + " " + place + " " + new Look().text(key)).append('\n');
        return key;
    }

    public static int index(int access, int place, int index) {
        return key(access, place, index);
    }

    // The value of an assignment, whose second argument has called `set`.
    public static <T> T first(T value, Object set) { return value; }
    public static boolean first(boolean value, Object set) { return value; }
    public static byte first(byte value, Object set) { return value; }
    public static short first(short value, Object set) { return value; }
    public static char first(char value, Object set) { return value; }
    public static int first(int value, Object set) { return value; }
    public static long first(long value, Object set) { return value; }
    public static float first(float value, Object set) { return value; }
    public static double first(double value, Object set) { return value; }
}
