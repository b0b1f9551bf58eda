/* Tests what only the C reader has. This file is also valid C++. */

#include "pourtable.h"

#include <assert.h>
#include <stdio.h>

int main(void) {
    static unsigned char storage[1 << 20];
    unsigned char *misaligned = storage + 1;
    FILE *file = fopen("data/jugs.ptb", "rb");
    assert(file);
    const size_t size = fread(misaligned, 1, sizeof storage - 1, file);
    fclose(file);

    pourtable table;
    assert(pourtable_load(&table, misaligned, size) == POURTABLE_OK);
    assert(table.puzzle == POURTABLE_JUGS && table.max == 200);

    int amounts[5] = {0}, moves;
    size_t count;
    assert(pourtable_amounts(&table, 8, 9, 10, NULL, 0, &count) == POURTABLE_BUFFER_TOO_SMALL);
    assert(count == 5);
    assert(pourtable_amounts(&table, 8, 9, 10, amounts, 4, &count) == POURTABLE_BUFFER_TOO_SMALL);
    assert(count == 5 && amounts[4] == 0);
    assert(pourtable_amounts(&table, 8, 9, 10, amounts, 5, &count) == POURTABLE_OK);
    assert(count == 5 && amounts[4] == 10);

    assert(pourtable_moves(&table, 1, 2, 3, &moves) == POURTABLE_OTHER_PUZZLE);
    assert(pourtable_amounts(&table, 0, 1, 1, amounts, 5, &count) == POURTABLE_INPUT_TOO_SMALL);

    /* A failed load must not leave the earlier table in place. */
    assert(pourtable_load(&table, misaligned, size - 1) == POURTABLE_FILE_TOO_SHORT);
    assert(pourtable_amounts(&table, 8, 9, 10, amounts, 5, &count) != POURTABLE_OK);
    return 0;
}
