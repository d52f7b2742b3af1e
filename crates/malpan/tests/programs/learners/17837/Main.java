// Pieces are objects, lifted off a deque one at a time.
import java.util.*;

public class Main {
    static class Horse {
        int row, col, dRow, dCol;
    }

    static int size;
    static int[][] color;

    static boolean canStep(Horse h) {
        int r = h.row + h.dRow, c = h.col + h.dCol;
        return r >= 0 && r < size && c >= 0 && c < size && color[r][c] != 2;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        Horse[] horses = new Horse[sc.nextInt()];
        color = new int[size][size];
        List<Deque<Horse>> piles = new ArrayList<>();
        for (int i = 0; i < size * size; i++) {
            color[i / size][i % size] = sc.nextInt();
            piles.add(new ArrayDeque<>());
        }
        for (int i = 0; i < horses.length; i++) {
            Horse h = horses[i] = new Horse();
            h.row = sc.nextInt() - 1;
            h.col = sc.nextInt() - 1;
            switch (sc.nextInt()) {
                case 1: h.dCol = 1; break;
                case 2: h.dCol = -1; break;
                case 3: h.dRow = -1; break;
                default: h.dRow = 1;
            }
            piles.get(h.row * size + h.col).addLast(h);
        }

        for (int turn = 1; turn <= 1000; turn++) {
            for (Horse h : horses) {
                if (!canStep(h)) {
                    h.dRow = -h.dRow;
                    h.dCol = -h.dCol;
                    if (!canStep(h)) continue;
                }
                int r = h.row + h.dRow, c = h.col + h.dCol;
                Deque<Horse> from = piles.get(h.row * size + h.col), to = piles.get(r * size + c);
                Deque<Horse> hand = new ArrayDeque<>();
                while (hand.peekFirst() != h) hand.addFirst(from.pollLast());
                while (!hand.isEmpty()) {
                    Horse next = color[r][c] == 1 ? hand.pollLast() : hand.pollFirst();
                    next.row = r;
                    next.col = c;
                    to.addLast(next);
                }
                if (to.size() >= 4) {
                    System.out.println(turn);
                    return;
                }
            }
        }
        System.out.println(-1);
    }
}
