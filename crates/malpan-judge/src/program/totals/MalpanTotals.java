/** Follows the totals of a Java program. `mod.rs` describes its files. */
final class MalpanTotals {
    private static final int BITS = 20, ENTRIES = 500000, ADDITIONS = 4000, SAMPLES = 2000;
    private static final int[] additions = new int[ENTRIES], totals = new int[ENTRIES], addeds = new int[ENTRIES];
    private static final int[] values = new int[ENTRIES], nexts = new int[ENTRIES], firsts = new int[1 << BITS];
    private static final int[] calls = new int[64], samples;
    private static final char[] roles;
    private static final int waived;
    private static final long from, until;
    private static final StringBuilder trace = new StringBuilder();
    private static int count, depth;
    private static long moment, beginnings;

    static {
        try {
            byte[] watch = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("malpan-watch"));
            String[] words = new String(watch, "UTF-8").split(" ");
            waived = Integer.parseInt(words[0]);
            from = Long.parseLong(words[1]);
            until = Long.parseLong(words[2]);
            roles = words[3].toCharArray();
            samples = new int[roles.length];
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() {
                try (java.io.OutputStream file = new java.io.FileOutputStream("malpan-trace")) {
                    file.write(trace.toString().getBytes("UTF-8"));
                } catch (java.io.IOException error) {
                    throw new java.io.UncheckedIOException(error);
                }
            }
        });
    }

    private static void write(char sign, long... numbers) {
        trace.append(sign);
        for (long number : numbers) trace.append(' ').append(number);
        trace.append('\n');
    }

    private static void tick() {
        if (++moment == until) System.exit(1);
    }

    static boolean refuses(int test) {
        tick();
        return test != waived || moment < from;
    }

    /** The entry that a number names, or 0. */
    private static int entry(long number) {
        int entry = (int) (number & ((1 << BITS) - 1));
        return number >= 1 << BITS && entry <= count && values[entry] == number >> BITS ? entry : 0;
    }

    private static long value(long number) {
        return entry(number) > 0 ? number >> BITS : number;
    }

    private static int total(int entry) {
        return values[entry] << BITS | entry;
    }

    private static int extended(int addition, int total, int added) {
        int slot = (total * 0x9E3779B1 + added * 40503) >>> (32 - BITS);
        int value = values[total] + (int) value(added);
        if (value == 0) return 0;
        tick();
        if (total == 0 && Long.bitCount(++beginnings) == 1) write('!', beginnings);
        for (int entry = firsts[slot]; entry > 0; entry = nexts[entry])
            if (totals[entry] == total && addeds[entry] == added && additions[entry] == addition) return entry;
        if (++count == ENTRIES) System.exit(1);
        additions[count] = addition;
        totals[count] = total;
        addeds[count] = added;
        values[count] = value;
        nexts[count] = firsts[slot];
        write('+', addition, total, added, moment);
        return firsts[slot] = count;
    }

    static long add(int addition, long left, long right) {
        int role = roles[addition] - '0';
        if (role == 4) {
            if (samples[addition]++ < SAMPLES) write('?', addition, left, right);
            tick();
        }
        if (role == 0 || role == 4 || role == 3 && entry(left) == 0 && entry(right) == 0) return left + right;
        boolean isLeft = role == 1 || role == 3 && entry(left) > 0;
        long total = isLeft ? left : right, added = isLeft ? right : left, sum = value(left) + value(right);
        if (left < 0 || right < 0 || sum > 2047) return sum;
        int entry = entry(total) > 0 ? entry(total) : extended(addition, 0, (int) total);
        return total(extended(addition, entry, (int) added));
    }

    /** Takes back the last score, or corrects it. */
    static long subtract(int addition, long left, long right) {
        int entry = entry(left);
        if (entry == 0) return left - value(right);
        if (right < 0) return add(addition, left, -right);
        while (right != 0 && addeds[entry] == 0) entry = totals[entry];
        int added = addeds[entry];
        if (added == right) return total(totals[entry]);
        if (right == 0) return left;
        if (right > added || entry(added) > 0) return value(left) - value(right);
        return total(extended(addition, totals[entry], (int) (added - right)));
    }

    static boolean enter(int addition, int score) {
        int total = calls[depth++ & 63];
        boolean adds = (roles[addition] == '1' || roles[addition] == '2') && score >= 0 && score < 100;
        calls[depth & 63] = adds ? extended(ADDITIONS + addition, total, score) : total;
        return true;
    }

    static int leave(boolean hasEntered, int sum) {
        depth--;
        return sum;
    }

    static int add(int addition, int left, int right) { return (int) add(addition, (long) left, (long) right); }
    static int subtract(int addition, int left, int right) { return (int) subtract(addition, (long) left, (long) right); }
    static double add(int addition, double left, double right) { return left + right; }
    static double subtract(int addition, double left, double right) { return left - right; }
    static String add(int addition, String left, Object right) { return left + right; }
    static String add(int addition, Object left, String right) { return left + right; }
    static String add(int addition, String left, String right) { return left + right; }
}
