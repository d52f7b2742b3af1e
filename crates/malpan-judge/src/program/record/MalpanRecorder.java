/**
 * Records a Java program's variables. `mod.rs` describes its files.
 * It follows the learner's classes, so it can import nothing.
 */
final class MalpanRecorder {
    private static final int ROOM = 20_000, BYTES = 16 << 20;

    /** Each variable's value, or for a static one its field. */
    private static final java.util.Map<String, java.lang.Object> HELD = new java.util.LinkedHashMap<>();
    private static final java.util.Map<String, String> LAST = new java.util.HashMap<>();
    private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> FIELDS = new java.util.HashMap<>();
    private static final java.util.Set<Class<?>> ENTERED = new java.util.HashSet<>(), OPEN = new java.util.HashSet<>();
    private static final StringBuilder TEXT = new StringBuilder();
    private static java.util.List<String> wanted;
    private static java.io.OutputStream file;
    private static long steps, clock, again, ticks, bytes;

    static {
        try {
            byte[] watch = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("malpan-watch"));
            java.util.List<String> words = java.util.Arrays.asList(new String(watch, "UTF-8").split(" "));
            steps = Long.parseLong(words.get(2));
            clock = Long.parseLong(words.get(3));
            again = Long.parseLong(words.get(4));
            ticks = Long.parseLong(words.get(5));
            wanted = words.subList(6, words.size());
            file = new java.io.FileOutputStream("malpan-trace");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
            public void uncaughtException(Thread thread, Throwable error) {
                crash(error);
            }
        });
    }

    private static void crash(Throwable error) {
        for (StackTraceElement call : error.getStackTrace()) {
            if ("Main.java".equals(call.getFileName()) && !call.getClassName().contains("MalpanRecorder")) {
                steps = 1;
                at(0, call.getLineNumber());
                break;
            }
        }
        error.printStackTrace();
    }

    static void hold(String name, java.lang.Object value) {
        if (wanted.isEmpty() || wanted.contains(name)) HELD.put(name, value);
    }

    /** Holds the static fields of a class whose method is called. */
    static void enter(Class<?> type) {
        if (!ENTERED.add(type)) return;
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (isStatic(field) && !field.getType().isPrimitive()) {
                field.setAccessible(true);
                hold(field.getName(), field);
            }
        }
    }

    static void at(int statement, int line) {
        boolean isTick = statement > 0 && (statement == clock || statement == again) && ticks > 0;
        if (steps <= 0 && !isTick || bytes > BYTES) return;
        steps--;
        if (isTick) ticks--;
        StringBuilder lines = new StringBuilder();
        for (java.util.Map.Entry<String, java.lang.Object> variable : HELD.entrySet()) {
            compare(variable.getKey(), textOf(variable.getValue()), lines);
        }
        lines.append('@').append(statement).append(' ').append(line).append('\n');
        bytes += lines.length();
        try {
            file.write(lines.toString().getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static void compare(String name, String text, StringBuilder lines) {
        String last = LAST.containsKey(name) ? LAST.get(name) : "";
        if (text.equals(last)) return;
        LAST.put(name, text);
        int shorter = Math.min(text.length(), last.length()), start = 0, end = 0;
        while (start < shorter && last.charAt(start) == text.charAt(start)) start++;
        while (start + end < shorter && last.charAt(last.length() - 1 - end) == text.charAt(text.length() - 1 - end)) end++;
        lines.append('=').append(name).append(' ').append(start).append(' ').append(end).append(' ');
        lines.append(text, start, text.length() - end).append('\n');
    }

    private static String textOf(java.lang.Object held) {
        TEXT.setLength(0);
        OPEN.clear();
        try {
            put(held instanceof java.lang.reflect.Field ? ((java.lang.reflect.Field) held).get(null) : held, 0);
        } catch (RuntimeException | IllegalAccessException error) {
            // An old `subList` throws once its list has changed.
            return "";
        }
        return TEXT.length() < ROOM ? TEXT.toString() : "";
    }

    private static void put(java.lang.Object value, int depth) throws IllegalAccessException {
        if (value == null || depth > 8 || TEXT.length() >= ROOM) {
            TEXT.append("? ");
        } else if (value instanceof int[]) {
            TEXT.append("[ ");
            for (int number : (int[]) value) if (TEXT.length() < ROOM) TEXT.append(number).append(' ');
            TEXT.append("] ");
        } else if (value.getClass().isArray()) {
            TEXT.append("[ ");
            int length = Math.min(java.lang.reflect.Array.getLength(value), ROOM);
            for (int index = 0; index < length; index++) put(java.lang.reflect.Array.get(value, index), depth + 1);
            TEXT.append("] ");
        } else if (value instanceof java.util.Collection) {
            TEXT.append("[ ");
            for (java.lang.Object item : (java.util.Collection<?>) value) put(item, depth + 1);
            TEXT.append("] ");
        } else if (value instanceof java.lang.Number) {
            TEXT.append(((java.lang.Number) value).longValue()).append(' ');
        } else if (value instanceof Boolean) {
            TEXT.append((Boolean) value ? "1 " : "0 ");
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            TEXT.append("\" ");
            put(value.toString().chars().toArray(), depth);
        } else if (value instanceof java.util.Map) {
            TEXT.append("{ ");
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                put(entry.getKey(), depth + 1);
                put(entry.getValue(), depth + 1);
            }
            TEXT.append("} ");
        } else {
            putObject(value, depth);
        }
    }

    /** Inside an object of its own class it gets no fields, so that linked objects come to an end. */
    private static void putObject(java.lang.Object object, int depth) throws IllegalAccessException {
        TEXT.append("< ").append(System.identityHashCode(object)).append(' ');
        if (OPEN.add(object.getClass())) {
            for (java.lang.reflect.Field field : fieldsOf(object.getClass())) {
                // The host has made every name ASCII.
                TEXT.append(field.getName()).append(' ');
                put(field.get(object), depth + 1);
            }
            OPEN.remove(object.getClass());
        }
        TEXT.append("> ");
    }

    private static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        if (!FIELDS.containsKey(type)) {
            java.util.List<java.lang.reflect.Field> fields = new java.util.ArrayList<>();
            boolean isLearners = type.getClassLoader() != null;
            for (java.lang.reflect.Field field : isLearners ? type.getDeclaredFields() : type.getFields()) {
                if (isStatic(field) || field.isSynthetic()) continue;
                if (isLearners) field.setAccessible(true);
                fields.add(field);
            }
            if (isLearners) fields.addAll(fieldsOf(type.getSuperclass()));
            FIELDS.put(type, fields);
        }
        return FIELDS.get(type);
    }

    private static boolean isStatic(java.lang.reflect.Field field) {
        return java.lang.reflect.Modifier.isStatic(field.getModifiers());
    }
}
