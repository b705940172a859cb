#include <stdio.h>
int main(void) {
    long long n, s, x, sum = 0;
    scanf("%lld %lld", &n, &s);
    while (n--) scanf("%lld", &x), sum += x;
    puts(3 * sum > 2 * s ? "Yes" : "No");
}
