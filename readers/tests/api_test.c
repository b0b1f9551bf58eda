/* Tests what only the C reader has. This file is also valid C++. */

#include "pourtable.h"

#include <assert.h>
#include <stdio.h>

static size_t read_file(const char *path, unsigned char *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    assert(file);
    const size_t size = fread(bytes, 1, capacity, file);
    fclose(file);
    return size;
}

int main(void) {
    static unsigned char storage[1 << 20];
    unsigned char *misaligned = storage + 1;
    size_t size = read_file("tests/v1/jugs.ptb", misaligned, sizeof storage - 1);

    pourtable table;
    assert(pourtable_load(&table, misaligned, size) == POURTABLE_OK);
    assert(table.puzzle == POURTABLE_JUGS && table.max == 20);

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

    const pourtable_goal goal = pourtable_goal_state(2, POURTABLE_ANY, POURTABLE_ANY);
    assert(pourtable_pours(&table, 3, 5, 8, goal, &moves) == POURTABLE_NO_POURS);
    assert(pourtable_tap(&table, 3, 5, 4, &moves) == POURTABLE_NO_POURS);
    assert(moves == POURTABLE_UNSOLVABLE);

    size = read_file("data/pours.ptb", misaligned, sizeof storage - 1);
    assert(pourtable_load(&table, misaligned, size) == POURTABLE_OK);
    assert(pourtable_pours(&table, 3, 5, 8, goal, &moves) == POURTABLE_OK && moves == 4);
    assert(pourtable_tap(&table, 3, 5, INT64_MAX, &moves) == POURTABLE_OK);
    assert(moves == POURTABLE_UNSOLVABLE);
    /* Only a state has blanks. */
    assert(pourtable_tap(&table, 3, 5, POURTABLE_ANY, &moves) == POURTABLE_BAD_GOAL);

    /* Programs may have stored these numbers. */
    assert(POURTABLE_BAD_ITEM == 11 && POURTABLE_BUFFER_TOO_SMALL == 15);

    /* A failed load must not leave the earlier table in place. */
    assert(pourtable_load(&table, misaligned, size - 1) == POURTABLE_FILE_TOO_SHORT);
    assert(pourtable_amounts(&table, 8, 9, 10, amounts, 5, &count) != POURTABLE_OK);
    return 0;
}
