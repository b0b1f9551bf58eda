/* Prints the nanoseconds of a lookup in random rows: lookup TABLE. */

#include "pourtable.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROWS = 2000000 };

int main(int argc, char **argv) {
    static unsigned char bytes[1 << 20];
    static int inputs[3 * ROWS];
    pourtable table;
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file || pourtable_load(&table, bytes, fread(bytes, 1, sizeof bytes, file))) {
        fputs("usage: lookup TABLE\n", stderr);
        return 2;
    }
    for (int i = 0; i < 3 * ROWS; i++) inputs[i] = 1 + rand() % table.max;

    const clock_t start = clock();
    long sum = 0;
    for (const int *row = inputs; row < inputs + 3 * ROWS; row += 3) {
        int answer[POURTABLE_MAX_AMOUNTS];
        const size_t capacity = POURTABLE_MAX_AMOUNTS;
        size_t count = 1;
        const pourtable_error error =
            table.puzzle == POURTABLE_STONES
                ? pourtable_moves(&table, row[0], row[1], row[2], answer)
                : pourtable_amounts(&table, row[0], row[1], row[2], answer, capacity, &count);
        if (error) abort();
        sum += answer[count / 2];
    }
    /* The sum keeps the lookups from being optimised away. */
    printf("%f %ld\n", (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / ROWS, sum);
    return 0;
}
