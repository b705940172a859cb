#include <stdio.h>

int main(void) {
    int n, last, today, days = 1, best = 1;
    scanf("%d %d", &n, &last);
    for (int i = 1; i < n; i++) {
        scanf("%d", &today);
        if (today > last)
            days++;
        else
            days = 0;
        if (days > best) best = days;
        last = today;
    }
    printf("%d\n", best);
    return 0;
}
