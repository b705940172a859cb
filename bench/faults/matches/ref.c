/* How many letters of s stand where they do in "baekjoon". */
#include <stdio.h>

int main(void) {
    int same = 0;
    for (int i = 0; i < 8; i++) same += getchar() == "baekjoon"[i];
    printf("%d\n", same);
}
