package puri;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A program's classes, changed in memory so that it can share a JVM with its own earlier runs. */
final class Guest {
    /** Members that Host stands in for, under the same names. */
    private static final List<String> REDIRECTED = Arrays.asList(
        "java/lang/System.exit", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");

    /** The starts of members through which a run could outlast itself, or leave a mark on the next. */
    private static final List<String> REFUSED = Arrays.asList(
        "java/lang/Runtime.exit", "java/lang/Runtime.halt", "java/lang/Runtime.exec", "java/lang/Runtime.addShutdown",
        "java/lang/Process", "java/lang/System.setPropert", "java/lang/System.clearProperty",
        "java/lang/System.getProperties", "java/lang/System.setSecurity", "java/lang/System.inheritedChannel",
        "java/lang/System.load", "java/lang/Thread.setDefault", "java/lang/ThreadGroup", "java/lang/ClassLoader",
        "java/lang/reflect/Method", "java/lang/reflect/Field", "java/lang/invoke/MethodHandles",
        "java/util/Locale.setDefault", "java/util/TimeZone.setDefault", "java/util/logging/",
        "java/io/File.deleteOnExit", "java/lang/IO.readln", "sun/", "jdk/");

    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** The size of each kind of constant, by its tag. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final Map<String, byte[]> classes = new HashMap<>();

    /** Throws if the program needs a JVM of its own. */
    Guest(File folder) throws IOException {
        read(folder, "");
    }

    /** Defines the classes anew, so that every static field starts afresh. */
    ClassLoader newLoader() {
        return new ClassLoader(Guest.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) return super.loadClass(name, resolve);
                synchronized (this) {
                    Class<?> known = findLoadedClass(name);
                    return known != null ? known : defineClass(name, bytes, 0, bytes.length);
                }
            }
        };
    }

    private void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) read(file, name + ".");
            if (file.isFile() && name.endsWith(".class")) {
                classes.put(name.substring(0, name.lastIndexOf('.')), redirected(Files.readAllBytes(file.toPath())));
            }
        }
    }

    /** Where each constant of a class file starts, and at the last index, where they end. */
    private static int[] constantOffsets(ByteBuffer file) {
        int[] offsets = new int[file.getChar(8) + 1];
        int at = 10;
        for (int index = 1; index < offsets.length - 1; index++) {
            int tag = file.get(at);
            offsets[index] = at;
            at += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(at + 1) : 0);
            if (tag == LONG || tag == DOUBLE) offsets[++index] = offsets[index - 1];
        }
        offsets[offsets.length - 1] = at;
        return offsets;
    }

    /** The text of a constant, or the name of the class or member that it refers to. */
    private static String nameAt(ByteBuffer file, int[] offsets, int index) {
        int at = offsets[index];
        if (file.get(at) != TEXT) return nameAt(file, offsets, file.getChar(at + 1));
        return new String(file.array(), at + 3, file.getChar(at + 1), StandardCharsets.ISO_8859_1);
    }

    /** Adds the class Host to the constants, and makes it the owner of each redirected member. */
    private static byte[] redirected(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes.clone());
        ByteBuffer original = ByteBuffer.wrap(bytes);
        int[] offsets = constantOffsets(original);
        int count = offsets.length - 1;
        for (int index = 1; index < count; index++) {
            int at = offsets[index];
            int tag = bytes[at];
            if (tag == TEXT && nameAt(original, offsets, index).matches("/dev/(stdout|stderr|fd).*|/proc/.*")) {
                throw new UnsupportedOperationException("opens its own output");
            }
            if (tag < FIELD || tag > INTERFACE_METHOD) continue;
            String member = nameAt(original, offsets, index) + "." + nameAt(original, offsets, original.getChar(at + 3));
            if (REDIRECTED.contains(member)) file.putChar(at + 1, (char) (count + 1));
            for (String refused : REFUSED) {
                if (member.startsWith(refused)) throw new UnsupportedOperationException(member);
            }
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(result);
        out.write(file.array(), 0, offsets[count]);
        out.writeByte(TEXT);
        out.writeUTF("puri/Host");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, offsets[count], bytes.length - offsets[count]);
        return result.toByteArray();
    }
}
