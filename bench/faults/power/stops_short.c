#include <stdio.h>
int main(void) {
    long long b, found = -1;
    scanf("%lld", &b);
    for (long long a = 1; a * a < 190; a++) {
        long long power = 1;
        for (int i = 0; i < a; i++) power *= a;
        if (power == b) found = a;
    }
    printf("%lld\n", found);
}
