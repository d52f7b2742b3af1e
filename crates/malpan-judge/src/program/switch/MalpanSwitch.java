/** Chooses the edit of a Java program. `mod.rs` describes its file. */
final class MalpanSwitch {
    /** It is final, so that the machine's compiler drops the other edits. */
    static final int EDIT;
    private static long steps;

    static {
        try {
            byte[] watch = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("malpan-watch"));
            String[] words = new String(watch, "UTF-8").split(" ");
            EDIT = Integer.parseInt(words[0]);
            steps = Long.parseLong(words[1]);
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static boolean step() {
        if (--steps == 0) throw new Error();
        return true;
    }
}
