// The board as linked nodes.
import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int score;
        Node red, blue;

        Node(int score, Node red) {
            this.score = score;
            this.red = red;
        }
    }

    static final Node GOAL = new Node(0, null);
    static Node start;
    static int[] dice = new int[10];
    static List<Node> horses;

    static Node chain(Node end, int... scores) {
        for (int i = scores.length - 1; i >= 0; i--) end = new Node(scores[i], end);
        return end;
    }

    static int best(int turn) {
        if (turn == 10) return 0;
        int result = -10000;
        for (int i = 0; i < 4; i++) {
            Node from = horses.get(i);
            if (from == GOAL || horses.indexOf(from) < i) continue;
            Node to = from.blue != null ? from.blue : from.red;
            for (int s = 1; s < dice[turn] && to != GOAL; s++) to = to.red;
            if (to != GOAL && horses.contains(to)) continue;
            horses.set(i, to);
            result = Math.max(result, to.score + best(turn + 1));
            horses.set(i, from);
        }
        return result;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());

        Node forty = chain(GOAL, 40);
        Node center = chain(forty, 25, 30, 35);
        start = forty;
        for (int score = 38; score >= 0; score -= 2) {
            start = new Node(score, start);
            if (score == 10) start.blue = chain(center, 13, 16, 19);
            if (score == 20) start.blue = chain(center, 22, 24);
            if (score == 30) start.blue = chain(center, 28, 27, 26);
        }
        horses = Arrays.asList(start, start, start, start);
        System.out.println(best(0));
    }
}
