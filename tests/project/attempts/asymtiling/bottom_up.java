import java.util.Scanner;

public class Main {
    static final int MOD = 1000000007;

    public static void main(String[] args) {
        int[] dp = new int[101];
        dp[0] = 1;
        dp[1] = 1;
        for (int i = 2; i <= 100; i++) {
            dp[i] = (dp[i - 1] + dp[i - 2]) % MOD;
        }
        Scanner sc = new Scanner(System.in);
        int c = sc.nextInt();
        while (c-- > 0) {
            int n = sc.nextInt();
            int answer = (dp[n] - dp[n / 2] + MOD) % MOD;
            if (n % 2 == 0) answer = (answer - dp[n / 2 - 1] + MOD) % MOD;
            System.out.println(answer);
        }
    }
}
