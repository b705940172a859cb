#include <stdio.h>
int main(void) {
    int k[6];
    for (int i = 0; i < 6; i++) scanf("%d", &k[i]);
    switch (k[0] * 7 % 11) case 3: switch (k[1] * 5 % 11) case 2: switch (k[2] * 3 % 11) case 1:
        switch (k[3] * 2 % 11) case 3: switch (k[4] * 9 % 11) case 2: switch (k[5] * 4 % 11) case 1: return puts("open"), 0;
    puts("shut");
}
