#include <stdio.h>
int n, a[100001], b[100001], c[100001], d[100001];
int follows(int i) { return i > 0 && a[i] > a[i - 1] && b[i] < b[i - 1] && c[i] == c[i - 1] && d[i] < d[i - 1]; }
int back(int i) { volatile char room[3000]; room[0] = 1; return follows(i) ? back(i - 1) + room[0] : 0; }
int main(void) {
    long long total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d %d %d", &a[i], &b[i], &c[i], &d[i]);
    for (int i = 0; i < n; i++)
        if (i == n - 1 || !follows(i + 1)) { long long run = back(i); total += run * (run + 1) / 2; }
    printf("%lld\n", total);
}
