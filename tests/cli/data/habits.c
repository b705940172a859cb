#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SWAP(a, b) { int t = a; a = b; b = t; }
typedef struct Node { int value; struct Node* next; } Node;
struct Point { short x; double y; char name[8]; } points[2];
unsigned long long big = 18446744073709551615ULL;
int table[3][4], time, *cursor;
static int gcd(int a, int b) {
    if (b == 0) return a;
    int rest = a % b;
    return gcd(b, rest);
}
void turn(int n, int items[]) {
    for (register int i = 0; i < n / 2; i++)
        SWAP(items[i], items[n - 1 - i]);
}
int main(void) {
    int n, partly[4];
    char word[20];
    scanf("%d %s", &n, word);
    int items[n];
    for (int i = 0; i < n; i++)
        items[i] = i * i;
    turn(n, items);
    partly[1] = 0;
    Node* head = NULL;
    while (n > 1) {
        Node* node = malloc(sizeof *node);
        node->value = n--;
        node->next = head;
        head = node;
    }
    long* heap = calloc(2, sizeof(long));
    heap[1] = -5;
    float third = 1.0f / 3;
    points[1].y = 2.5;
    strcpy(points[1].name, word);
    table[2][1] = time = gcd(12, 18);
    printf("%d\n", time);
    return 0;
}
