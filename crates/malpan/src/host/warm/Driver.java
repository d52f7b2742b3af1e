package malpan;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.jar.JarFile;

/**
 * Runs a Java or Kotlin program on many inputs in one process. `process/server.rs` describes the streams.
 *
 * The last argument is the main class or its jar. Any others are classes that are initialised before it.
 * If only these have static fields, they are initialised again for each input, which keeps their compiled
 * code. Otherwise all classes are loaded anew.
 */
public final class Driver {
    /** In place of a class, this has the driver run javac, with the lines of the input as its arguments. */
    private static final String JAVAC = "--javac";
    private static final Map<String, ClassFile> FILES = new HashMap<>();
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    private static List<String> roots;
    private static Loader loader;
    /** What the run under way has passed to `System.exit`, if it has. It then prints no more. */
    private static volatile Integer status;

    /** Stands in for `System.exit`. */
    public static void exit(int code) {
        if (status == null) status = code;
        throw new Exit();
    }

    private static final class Exit extends Error {
        Exit() {
            super(null, null, false, false);
        }
    }

    private static final class Output extends OutputStream {
        private final boolean isKept;

        Output(boolean isKept) {
            this.isKept = isKept;
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (isKept && status == null) OUT.write(bytes, start, length);
        }
    }

    private static final class Input extends FileInputStream {
        Input() {
            super(FileDescriptor.in);
        }

        @Override
        public void close() {}
    }

    private static final class Loader extends ClassLoader {
        /** Whether a class with static fields has been loaded that cannot begin again. */
        volatile boolean isSpent;

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            if (!FILES.containsKey(name)) FILES.put(name, read(name));
            ClassFile file = FILES.get(name);
            if (file == null) return super.loadClass(name, resolves);
            isSpent |= file.hasState() && !roots.contains(name);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, file.bytes, 0, file.bytes.length);
        }
    }

    /** One of the program's classes, or null for a library's. */
    private static ClassFile read(String name) {
        for (String library : new String[] {"java.", "javax.", "jdk.", "sun.", "kotlin.", "malpan."}) {
            if (name.startsWith(library)) return null;
        }
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            return in == null ? null : new ClassFile(all(in), roots.contains(name));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static byte[] all(InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int length; (length = in.read(buffer)) >= 0; ) bytes.write(buffer, 0, length);
        return bytes.toByteArray();
    }

    /** The main class, with every static field as it is when a program starts. */
    private static Class<?> freshProgram() throws ReflectiveOperationException {
        boolean isNew = loader == null || loader.isSpent;
        Loader current = isNew ? new Loader() : loader;
        // A class whose initialiser has failed is of no further use.
        loader = isNew ? null : current;
        Class<?> root = null;
        for (String name : roots) {
            root = Class.forName(name, true, current);
            current.isSpent |= FILES.get(name).hasState() && (root.isInterface() || root.isEnum());
            if (!isNew) beginAgain(root, FILES.get(name));
        }
        loader = current;
        return root;
    }

    private static void beginAgain(Class<?> type, ClassFile file) throws ReflectiveOperationException {
        for (String name : file.variables) {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
        if (file.hasInitialiser) {
            Method begin = type.getDeclaredMethod(ClassFile.BEGIN);
            begin.setAccessible(true);
            begin.invoke(null);
        }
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

    /** Each of these two gives the reply's words. */
    private static String runProgram() throws IOException, InterruptedException {
        status = null;
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Output(true), 128), true));
        System.setErr(new PrintStream(new Output(false)));
        String ending = "0 0 ";
        try {
            callMain(freshProgram());
        } catch (Throwable error) {
            while (error.getCause() != null) error = error.getCause();
            ending = "1 0 ".concat(error.getClass().getSimpleName());
        }
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
        }
        return status == null ? ending : status.toString().concat(" 0 ");
    }

    private static String runJavac() throws IOException {
        String[] arguments = new String(all(new Input()), "UTF-8").split("\n");
        return javax.tools.ToolProvider.getSystemJavaCompiler().run(null, OUT, OUT, arguments) + " 0 ";
    }

    public static void main(String[] arguments) throws Exception {
        int last = arguments.length - 1;
        String ending = "0 0 ";
        if (arguments[last].endsWith(".jar")) {
            try (JarFile jar = new JarFile(arguments[last])) {
                arguments[last] = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
        roots = Arrays.asList(arguments);
        InputStream orders = new FileInputStream(FileDescriptor.err);
        while (true) {
            OUT.write("\0malpan ".concat(ending).concat("\n").getBytes("UTF-8"));
            if (orders.read() < 0) Runtime.getRuntime().halt(0);
            ending = arguments[0].equals(JAVAC) ? runJavac() : runProgram();
        }
    }
}
