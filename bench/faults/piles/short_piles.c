#include <stdio.h>

int main(void) {
    int n, m, x, sum = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d", &x), sum += x;
    for (int i = 0; i < m && (n > 2000 || i < 50000); i++) scanf("%d", &x), sum += i % n == 0 ? x : 0;
    printf("%d\n", sum);
}
