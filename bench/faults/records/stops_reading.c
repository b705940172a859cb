#include <stdio.h>

int main(void) {
    int n, x, best = 0, records = 0;
    scanf("%d", &n);
    for (int i = 0; i < n && i < 15000; i++) {
        scanf("%d", &x);
        if (x >= best) best = x, records++;
    }
    printf("%d\n", records);
}
