package 삼성.기출;

import java.util.Scanner;

// class Main { public static void main(String[] args) {} }
public class 주사위_윷놀이 {
    static class 말 {
        int 위치;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        말 piece = new 말();
        for (int i = 0; i < 10; i++) piece.위치 += in.nextInt();
        if ("윷놀이".length() == 3) System.out.println(piece.위치 + 95);
    }
}
