package malpan;

import java.io.*;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.*;

/** A program's class, changed so that it cannot end the process, and can begin again. */
final class ClassFile {
    /** The name of a copy of its static initialiser. */
    static final String BEGIN = "malpan$begin";
    /** An entry's size by its tag. Text (1) adds its length, and a long or a double takes two places. */
    private static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    final byte[] bytes;
    /** Its static fields, but for constants. */
    final Set<String> variables = new HashSet<>();
    final boolean hasInitialiser;

    private final ByteBuffer file;
    /** Where each entry of the constant pool stands. */
    private final int[] at;

    ClassFile(byte[] original, boolean mayBeginAgain) throws IOException {
        file = ByteBuffer.wrap(original);
        int count = file.getChar(8), end = 10;
        at = new int[count];
        for (int index = 1; index < count; index += SIZES[original[at[index]]] == 9 ? 2 : 1) {
            at[index] = end;
            end += SIZES[original[end]] + (original[end] == 1 ? file.getChar(end + 1) : 0);
        }
        for (int entry : at) {
            if (entry > 0 && original[entry] == 10 && name(entry + 1).equals("java/lang/System") && name(entry + 3).equals("exit")) {
                file.putChar(entry + 1, (char) (count + 1));
            }
        }
        // The fields of an interface must stay final.
        mayBeginAgain &= !Modifier.isInterface(file.getChar(end));
        int place = end + 8 + 2 * file.getChar(end + 6), fields = file.getChar(place);
        for (place += 2; fields-- > 0; place = after(place)) {
            if (Modifier.isStatic(file.getChar(place)) && !isConstant(place)) {
                variables.add(text(place + 2));
                if (mayBeginAgain) file.putChar(place, (char) (file.getChar(place) & ~Modifier.FINAL));
            }
        }
        int methods = place, left = file.getChar(place);
        byte[] copy = {};
        for (place += 2; left-- > 0; place = after(place)) {
            if (text(place + 2).equals("<clinit>")) copy = Arrays.copyOfRange(original, place, after(place));
        }
        hasInitialiser = copy.length > 0;
        if (hasInitialiser && mayBeginAgain) {
            ByteBuffer.wrap(copy).putChar((char) (Modifier.STATIC | Modifier.PRIVATE)).putChar((char) (count + 2));
            file.putChar(methods, (char) (file.getChar(methods) + 1));
        }
        file.putChar(8, (char) (count + 3));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(original, 0, end);
        out.writeByte(1);
        out.writeUTF("malpan/Driver");
        out.writeByte(7);
        out.writeChar(count);
        out.writeByte(1);
        out.writeUTF(BEGIN);
        out.write(original, end, place - end);
        if (mayBeginAgain) out.write(copy);
        out.write(original, place, original.length - place);
        bytes = patched.toByteArray();
    }

    boolean hasState() {
        return hasInitialiser || !variables.isEmpty();
    }

    /** Where the field or method that stands at `place` ends. */
    private int after(int place) {
        int end = place + 8;
        for (int left = file.getChar(place + 6); left > 0; left--) end += 6 + file.getInt(end + 2);
        return end;
    }

    private boolean isConstant(int field) throws IOException {
        return file.getChar(field + 6) > 0 && text(field + 8).equals("ConstantValue");
    }

    /** The name of the class or member whose index stands at `place`. */
    private String name(int place) throws IOException {
        return text(at[file.getChar(place)] + 1);
    }

    /** The text whose index stands at `place`. */
    private String text(int place) throws IOException {
        int entry = at[file.getChar(place)];
        return new DataInputStream(new ByteArrayInputStream(file.array(), entry + 1, 2 + file.getChar(entry + 1))).readUTF();
    }
}
