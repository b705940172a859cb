/* How many values have no greater one before them, found by brute force. */
#include <stdio.h>

int a[200000];

int main(void) {
    int n, records = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int greater = 0;
        scanf("%d", &a[i]);
        for (int j = 0; j < i; j++) greater += a[j] > a[i];
        records += greater == 0;
    }
    printf("%d\n", records);
}
