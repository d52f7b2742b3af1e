public class 풀이 {
    public static void main(String[] args) {
        int[] dice = new int[10];
        System.out.println(dice[10]);
    }
}
