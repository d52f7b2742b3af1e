import java.util.*;

public class Main {
    record Cell(int row, int col) {
        Cell next(int way) {
            return switch (way) {
                case 0 -> new Cell(row, col + 1);
                case 1 -> new Cell(row, col - 1);
                case 2 -> new Cell(row - 1, col);
                default -> new Cell(row + 1, col);
            };
        }
    }

    static int[][] paint = new int[14][14];
    static Cell[] cells;
    static int[] ways;
    static Map<Cell, List<Integer>> piles = new HashMap<>();

    static boolean play(int piece) {
        var to = cells[piece].next(ways[piece]);
        if (paint[to.row()][to.col()] == 2) to = cells[piece].next(ways[piece] ^= 1);
        if (paint[to.row()][to.col()] == 2) return false;
        var pile = piles.get(cells[piece]);
        var top = pile.subList(pile.indexOf(piece), pile.size());
        var group = new ArrayList<>(top);
        top.clear();
        if (paint[to.row()][to.col()] == 1) Collections.reverse(group);
        for (int rider : group) cells[rider] = to;
        piles.computeIfAbsent(to, cell -> new ArrayList<>()).addAll(group);
        return piles.get(to).size() >= 4;
    }

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        for (var line : paint) Arrays.fill(line, 2);
        for (int r = 1; r <= size; r++) for (int c = 1; c <= size; c++) paint[r][c] = in.nextInt();
        cells = new Cell[count];
        ways = new int[count];
        for (int i = 0; i < count; i++) {
            cells[i] = new Cell(in.nextInt(), in.nextInt());
            ways[i] = in.nextInt() - 1;
            piles.put(cells[i], new ArrayList<>(List.of(i)));
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int i = 0; i < count; i++) {
                if (play(i)) {
                    System.out.println(turn);
                    return;
                }
            }
        }
        System.out.println(-1);
    }
}
