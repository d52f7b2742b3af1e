package malpan;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.jar.JarFile;

/** Runs a Java or Kotlin program on many inputs in one process. `mod.rs` describes the arguments. */
public final class Driver {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    /** What the program last passed to `System.exit`. */
    private static volatile int status;

    /** Stands in for `System.exit`. */
    public static void exit(int code) {
        status = code;
        throw new Exit();
    }

    private static final class Exit extends Error {
        Exit() {
            super(null, null, false, false);
        }
    }

    /** Loads the program's classes anew, so that its static fields begin afresh. */
    private static final class Fresh extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            byte[] bytes = CLASSES.computeIfAbsent(name, Driver::read);
            if (bytes.length == 0) return super.loadClass(name, resolves);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** One of the program's classes, or nothing for a library's. */
    private static byte[] read(String name) {
        if (name.matches("(javax?|jdk|sun|kotlin|malpan)\\..*")) return new byte[0];
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (int next; in != null && (next = in.read()) >= 0; ) bytes.write(next);
            return in == null ? new byte[0] : withOurExit(bytes.toByteArray());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Adds this class to a constant pool, and points the reference to `System.exit` at it. */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] at = new int[count];
        // An entry's size by its tag. Text (1) adds its length, and a long or a double takes two places.
        int[] sizes = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
        for (int index = 1; index < count; index += sizes[bytes[at[index]]] == 9 ? 2 : 1) {
            at[index] = end;
            end += sizes[bytes[end]] + (bytes[end] == 1 ? file.getChar(end + 1) : 0);
        }
        for (int entry : at) {
            if (entry > 0 && bytes[entry] == 10
                    && name(file, at, entry + 1).equals("java/lang/System") && name(file, at, entry + 3).equals("exit")) {
                file.putChar(entry + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(1);
        out.writeUTF("malpan/Driver");
        out.writeByte(7);
        out.writeChar(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** The name of the class or member whose index stands at `place`. */
    private static String name(ByteBuffer file, int[] at, int place) throws IOException {
        int text = at[file.getChar(at[file.getChar(place)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), "UTF-8");
    }

    /** Since Java 25, `main` may belong to an object, and need take no arguments. */
    private static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = program.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object owner = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        main.invoke(owner, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    private static String outputOf(String start, String input) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
        System.setOut(new PrintStream(output, true));
        try {
            callMain(new Fresh().loadClass(start));
        } catch (ReflectiveOperationException error) {
            if (!(error.getCause() instanceof Exit)) throw error;
        }
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
        }
        return output.toString("UTF-8");
    }

    private static String outputWith(String setting, String start, String input) throws Exception {
        Files.write(Paths.get("malpan-watch"), setting.getBytes("UTF-8"));
        status = 0;
        try {
            return outputOf(start, input);
        } catch (Throwable error) {
            return "";
        }
    }

    public static void main(String[] arguments) throws Exception {
        long end = System.nanoTime() + Long.parseLong(arguments[1]) * 1_000_000;
        String start = arguments[0];
        if (start.endsWith(".jar")) {
            try (JarFile jar = new JarFile(start)) {
                start = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
        try (OutputStream printed = new FileOutputStream("printed")) {
            for (String line : new String(Files.readAllBytes(Paths.get("cases")), "UTF-8").split(";")) {
                String[] parts = line.split(":");
                boolean hasSetting = parts.length > 2;
                String output = hasSetting ? outputWith(parts[2], start, parts[1]) : outputOf(start, parts[1]);
                String answer = parts[0], number = output.trim();
                boolean fits = answer.equals("?") ? number.matches("-?\\d+") : number.equals(answer);
                boolean isRight = status == 0 && fits && output.startsWith(number);
                if (!isRight && !hasSetting) Runtime.getRuntime().halt(1);
                printed.write((isRight ? number : "").concat("\n").getBytes("UTF-8"));
                if (System.nanoTime() >= end) break;
            }
        }
        Runtime.getRuntime().halt(0);
    }
}
