#include <stdio.h>
struct Pair { short low; unsigned high; double mean; } pairs[3];
int table[3][4];
static long long fill(int row, int column) {
    if (row == 0 || column == 0) return 1; // stop
    long long above = fill(row - 1, column);
    long long left = fill(row, column - 1);
    table[row][column] = (int)(above + left);
    return above + left; // stop
}
int main(void) {
    char word[8] = "";
    int n = 0;
    scanf("%d %s", &n, word);
    for (int i = 0; i < n; i++) {
        char letter = word[i];
        pairs[i] = (struct Pair){-i, 4000000000u + letter, i / 4.0};
        word[i] = letter - 32; // stop
    }
    long long ways = fill(2, n);
    printf("%lld\n", ways); // stop
}
