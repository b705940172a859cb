#include <stdio.h>
int n, a[100001], b[100001], c[100001], d[100001];
int follows(int i) { return i > 0 && a[i] > a[i - 1] && b[i] < b[i - 1] && c[i] == c[i - 1] && d[i] < d[i - 1]; }
int main(void) {
    long long total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d %d %d", &a[i], &b[i], &c[i], &d[i]);
    for (int i = 0; i < n; i++)
        for (int j = i; follows(j); j--) total++;
    printf("%lld\n", total);
}
