/* Prints the nanoseconds of a lookup in random rows: lookup TABLE JOB. */

#include "pourtable.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROWS = 2000000 };

int main(int argc, char **argv) {
    static unsigned char bytes[1 << 20];
    static int inputs[3 * ROWS];
    pourtable table;
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file || pourtable_load(&table, bytes, fread(bytes, 1, sizeof bytes, file))) {
        fputs("usage: lookup TABLE JOB\n", stderr);
        return 2;
    }
    for (int i = 0; i < 3 * ROWS; i++) inputs[i] = 1 + rand() % table.max;

    const char *job = argv[2];
    const int lists = !strcmp(job, "amounts"), has_tap = !strcmp(job, "tap");
    const pourtable_goal goal =
        !strcmp(job, "amount")
            ? pourtable_goal_amount(7)
            : pourtable_goal_state(!strcmp(job, "state") ? 0 : POURTABLE_ANY, 2, POURTABLE_ANY);

    const clock_t start = clock();
    long sum = 0;
    for (const int *row = inputs; row < inputs + 3 * ROWS; row += 3) {
        const int a = row[0], b = row[1], c = row[2];
        int answer[POURTABLE_MAX_AMOUNTS];
        size_t count = 1;
        const pourtable_error error =
            table.puzzle == POURTABLE_STONES ? pourtable_moves(&table, a, b, c, answer)
            : lists   ? pourtable_amounts(&table, a, b, c, answer, POURTABLE_MAX_AMOUNTS, &count)
            : has_tap ? pourtable_tap(&table, a, b, c, answer)
                      : pourtable_pours(&table, a, b, c, goal, answer);
        if (error) abort();
        sum += answer[count / 2];
    }
    /* The sum keeps the lookups from being optimised away. */
    printf("%f %ld\n", (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / ROWS, sum);
    return 0;
}
