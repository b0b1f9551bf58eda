/* Answers compare.py's commands with the C reader. */

#include "pourtable.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/* The buffer has the file's exact size, so that the sanitizer sees any read past its end. */
static void *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    assert(file);
    fseek(file, 0, SEEK_END);
    *size = (size_t)ftell(file);
    rewind(file);
    void *bytes = malloc(*size);
    const size_t read = fread(bytes, 1, *size, file);
    assert(read == *size);
    fclose(file);
    return bytes;
}

static int64_t parse_cell(const char *text) {
    return text[0] == '_' ? POURTABLE_ANY : strtoll(text, NULL, 10);
}

static pourtable_goal parse_goal(const char *text) {
    const char *second = strchr(text, ',');
    if (!second) return pourtable_goal_amount(parse_cell(text));
    const char *third = strrchr(text, ',');
    return pourtable_goal_state(parse_cell(text), parse_cell(second + 1), parse_cell(third + 1));
}

static pourtable_error print_amounts(const pourtable *table, int64_t a, int64_t b, int64_t c) {
    int amounts[POURTABLE_MAX_AMOUNTS];
    size_t count;
    const pourtable_error error =
        pourtable_amounts(table, a, b, c, amounts, POURTABLE_MAX_AMOUNTS, &count);
    for (size_t i = 0; i < count; i++) printf("%d%c", amounts[i], i + 1 < count ? ' ' : '\n');
    return error;
}

static pourtable_error print_answer(const pourtable *table, const char *line) {
    long long a, b, c;
    char goal[64];
    int count;
    pourtable_error error;
    if (sscanf(line, "jugs %lld %lld %lld", &a, &b, &c) == 3) {
        return print_amounts(table, a, b, c);
    } else if (sscanf(line, "stones %lld %lld %lld", &a, &b, &c) == 3) {
        error = pourtable_moves(table, a, b, c, &count);
    } else if (sscanf(line, "pours %63s %lld %lld %lld", goal, &a, &b, &c) == 4) {
        error = pourtable_pours(table, a, b, c, parse_goal(goal), &count);
    } else if (sscanf(line, "tap %lld %lld %lld", &a, &b, &c) == 3) {
        error = pourtable_tap(table, a, b, c, &count);
    } else {
        abort();
    }
    if (error) return error;
    if (count == POURTABLE_UNSOLVABLE) puts("-");
    else printf("%d\n", count);
    return POURTABLE_OK;
}

int main(void) {
    char line[4096];
    void *bytes = NULL;
    pourtable table;
    pourtable_error load_error = pourtable_load(&table, NULL, 0);
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, "load ", 5) == 0) {
            size_t size;
            free(bytes);
            bytes = read_file(line + 5, &size);
            load_error = pourtable_load(&table, bytes, size);
            continue;
        }
        const pourtable_error error = load_error ? load_error : print_answer(&table, line);
        const int bad_input = error == POURTABLE_INPUT_TOO_SMALL ||
                              error == POURTABLE_INPUT_TOO_LARGE || error == POURTABLE_BAD_GOAL;
        if (error) printf("error %d: %s\n", bad_input ? 2 : 1, pourtable_error_text(error));
    }
    free(bytes);
    return 0;
}
