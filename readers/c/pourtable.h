/* Reads pourtable's .ptb files, as docs/format.md describes them. C99 or C++; never allocates.
 *
 *   pourtable table;
 *   int moves;
 *   pourtable_error error = pourtable_load(&table, bytes, size);
 *   if (!error) error = pourtable_moves(&table, 10, 15, 35, &moves);
 *   if (error) fprintf(stderr, "%s\n", pourtable_error_text(error));
 *
 * Names that end in an underscore are private.
 */
#ifndef POURTABLE_H_
#define POURTABLE_H_

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* What pourtable_moves gives for piles that cannot be made equal. */
#define POURTABLE_UNSOLVABLE (-1)
/* A capacity that holds any answer of pourtable_amounts. So does b + 1. */
#define POURTABLE_MAX_AMOUNTS 1001

typedef enum { POURTABLE_STONES = 1, POURTABLE_JUGS = 2 } pourtable_puzzle;

typedef enum {
    POURTABLE_OK = 0,
    POURTABLE_NO_HEADER,
    POURTABLE_BAD_MAGIC,
    POURTABLE_UNKNOWN_PUZZLE,
    POURTABLE_UNKNOWN_VERSION,
    POURTABLE_BAD_MAX,
    POURTABLE_BAD_LENGTH,
    POURTABLE_FILE_TOO_SHORT,
    POURTABLE_FILE_TOO_LONG,
    POURTABLE_BAD_CHECKSUM,
    POURTABLE_BAD_SECTIONS,
    POURTABLE_BAD_ITEM,
    POURTABLE_OTHER_PUZZLE,
    POURTABLE_INPUT_TOO_SMALL,
    POURTABLE_INPUT_TOO_LARGE,
    POURTABLE_BUFFER_TOO_SMALL
} pourtable_error;

typedef struct {
    const unsigned char *bytes;
    size_t size;
} pourtable_section_;

/* The answers to `puzzle` for all inputs from 1 to `max`. */
typedef struct {
    pourtable_puzzle puzzle;
    int max;
    pourtable_section_ sections_[3];
} pourtable;

static inline const char *pourtable_error_text(pourtable_error error) {
    switch (error) {
    case POURTABLE_OK: return "no error";
    case POURTABLE_NO_HEADER: return "not a table: the bytes are too few for a header";
    case POURTABLE_BAD_MAGIC: return "not a table: wrong magic bytes";
    case POURTABLE_UNKNOWN_PUZZLE: return "unknown puzzle";
    case POURTABLE_UNKNOWN_VERSION: return "unknown version; this reader knows version 1";
    case POURTABLE_BAD_MAX: return "damaged table: impossible max";
    case POURTABLE_BAD_LENGTH: return "damaged table: impossible length";
    case POURTABLE_FILE_TOO_SHORT: return "damaged table: cut short";
    case POURTABLE_FILE_TOO_LONG: return "damaged table: longer than its header says";
    case POURTABLE_BAD_CHECKSUM: return "damaged table: wrong checksum";
    case POURTABLE_BAD_SECTIONS: return "damaged table: the sections do not end at the checksum";
    case POURTABLE_BAD_ITEM: return "damaged table: an item is impossible or outside its section";
    case POURTABLE_OTHER_PUZZLE: return "the table holds the other puzzle";
    case POURTABLE_INPUT_TOO_SMALL:
        return "an input below 1 is out of range; expected 1 to the table's max";
    case POURTABLE_INPUT_TOO_LARGE:
        return "an input above the table's max is out of range. "
               "`pourtable-gen build PUZZLE --max N --out DIR` builds a larger table";
    case POURTABLE_BUFFER_TOO_SMALL: return "the buffer is too small for the amounts";
    }
    return "unknown error";
}

static inline uint64_t pourtable_min_(uint64_t x, uint64_t y) { return x < y ? x : y; }
static inline uint64_t pourtable_max_(uint64_t x, uint64_t y) { return x < y ? y : x; }

static inline uint64_t pourtable_number_(const unsigned char *bytes, size_t size) {
    uint64_t number = 0;
    while (size > 0) number = number << 8 | bytes[--size];
    return number;
}

/* NULL unless the item lies wholly inside its section. */
static inline const unsigned char *pourtable_item_(pourtable_section_ section, uint64_t index,
                                                   size_t size) {
    return index < section.size / size ? section.bytes + (size_t)index * size : NULL;
}

static inline uint32_t pourtable_crc32_(const unsigned char *bytes, size_t size) {
    uint32_t remainders[256], crc;
    for (uint32_t byte = 0; byte < 256; byte++) {
        crc = byte;
        for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320u : 0);
        remainders[byte] = crc;
    }
    crc = 0xffffffffu;
    for (size_t i = 0; i < size; i++) crc = (crc >> 8) ^ remainders[(crc ^ bytes[i]) & 255];
    return crc ^ 0xffffffffu;
}

/* Checks a table file's bytes. They are not copied, so they must outlive `table`, unchanged.
 * After an error, `table` answers no question. */
static inline pourtable_error pourtable_load(pourtable *table, const void *bytes, size_t size) {
    const unsigned char *file = (const unsigned char *)bytes;
    memset(table, 0, sizeof *table);
    if (size < 24) return POURTABLE_NO_HEADER;
    if (memcmp(file, "\x89\x50\x54\x42\x0d\x0a\x1a\x0a", 8) != 0) return POURTABLE_BAD_MAGIC;
    const uint64_t puzzle = pourtable_number_(file + 8, 2);
    if (puzzle != POURTABLE_STONES && puzzle != POURTABLE_JUGS) return POURTABLE_UNKNOWN_PUZZLE;
    if (pourtable_number_(file + 10, 2) != 1) return POURTABLE_UNKNOWN_VERSION;
    const int stones = puzzle == POURTABLE_STONES;
    const uint64_t max = pourtable_number_(file + 12, 4);
    if (max < 1 || max > (stones ? 10000u : 1000u)) return POURTABLE_BAD_MAX;
    const uint64_t length = pourtable_number_(file + 16, 8);
    const uint64_t room = stones ? 8 * max + max * max : 8 * max * max + max * max * max / 8;
    if (length < 52 || length > 1024 + room) return POURTABLE_BAD_LENGTH;
    if (size < length) return POURTABLE_FILE_TOO_SHORT;
    if (size > length) return POURTABLE_FILE_TOO_LONG;
    const size_t end = size - 4;
    if (pourtable_crc32_(file, end) != pourtable_number_(file + end, 4))
        return POURTABLE_BAD_CHECKSUM;

    size_t at = 24;
    for (int i = 0; i < 3; i++) {
        if (end - at < 8) return POURTABLE_BAD_SECTIONS;
        const uint64_t section_size = pourtable_number_(file + at, 8);
        at += 8;
        if (section_size > end - at) return POURTABLE_BAD_SECTIONS;
        table->sections_[i].bytes = file + at;
        table->sections_[i].size = (size_t)section_size;
        at += (size_t)section_size;
    }
    if (at != end) return POURTABLE_BAD_SECTIONS;
    table->puzzle = stones ? POURTABLE_STONES : POURTABLE_JUGS;
    table->max = (int)max;
    return POURTABLE_OK;
}

static inline pourtable_error pourtable_check_(const pourtable *table, pourtable_puzzle asked,
                                               int64_t a, int64_t b, int64_t c) {
    if (table->puzzle != asked) return POURTABLE_OTHER_PUZZLE;
    if (a < 1 || b < 1 || c < 1) return POURTABLE_INPUT_TOO_SMALL;
    if (a > table->max || b > table->max || c > table->max) return POURTABLE_INPUT_TOO_LARGE;
    return POURTABLE_OK;
}

/* Sets `*moves` to the fewest moves that make three piles equal, or to POURTABLE_UNSOLVABLE. */
static inline pourtable_error pourtable_moves(const pourtable *table, int64_t a, int64_t b,
                                              int64_t c, int *moves) {
    *moves = POURTABLE_UNSOLVABLE;
    const pourtable_error error = pourtable_check_(table, POURTABLE_STONES, a, b, c);
    if (error) return error;
    const pourtable_section_ factors = table->sections_[0], offsets = table->sections_[1],
                             distances = table->sections_[2];
    const uint64_t ua = (uint64_t)a, ub = (uint64_t)b, uc = (uint64_t)c, sum = ua + ub + uc;
    const unsigned char *factor_item = pourtable_item_(factors, sum / 3 - 1, 4);
    const unsigned char *offset_item = pourtable_item_(offsets, sum / 3 - 1, 4);
    if (!factor_item || !offset_item) return POURTABLE_BAD_ITEM;
    const uint64_t factor = pourtable_number_(factor_item, 4);
    const uint64_t offset = pourtable_number_(offset_item, 4);
    if (factor == 0 || offset > distances.size) return POURTABLE_BAD_ITEM;
    if (sum % 3 || ua % factor || ub % factor || uc % factor) return POURTABLE_OK;

    const uint64_t x = pourtable_min_(ua, pourtable_min_(ub, uc)) / factor;
    const uint64_t z = pourtable_max_(ua, pourtable_max_(ub, uc)) / factor;
    const uint64_t s = sum / factor, y = s - x - z;
    const uint64_t index =
        (s - 1) * (s - 1) / 4 - (s - x) * (s - x) / 4 + (x - 1) - x * (x - 1) / 2 + (y - x);
    const unsigned char *distance = pourtable_item_(distances, offset + index, 1);
    if (!distance) return POURTABLE_BAD_ITEM;
    if (*distance != 255) *moves = *distance;
    return POURTABLE_OK;
}

/* The key's pair of `width`-byte numbers, or NULL if the table is damaged. */
static inline const unsigned char *pourtable_run_(const pourtable *table, uint64_t ka, uint64_t kb,
                                                  uint64_t kc, size_t width) {
    const pourtable_section_ starts = table->sections_[0], blocks = table->sections_[1],
                             runs = table->sections_[2];
    const uint64_t high = pourtable_max_(ka, kb), low = pourtable_min_(ka, kb);
    const unsigned char *start = pourtable_item_(starts, 2 * (high - 1) + (ka > kb), 4);
    if (!start) return NULL;
    const uint64_t p = low - 1, w = (uint64_t)table->max - high, t = pourtable_min_(p, w);
    const uint64_t position =
        pourtable_number_(start, 4) + p + t * (t + 1) / 2 + (p - t) * w + (kc - high);
    const unsigned char *block = pourtable_item_(blocks, position / 64, 12);
    if (!block) return NULL;
    uint64_t number = pourtable_number_(block, 4);
    uint64_t marks = pourtable_number_(block + 4, 8) << (63 - position % 64);
    for (; marks; marks &= marks - 1) number++;
    return number ? pourtable_item_(runs, number - 1, 2 * width) : NULL;
}

/* Writes the amounts that jug C can hold while A is empty, ascending, and sets `*count` to their
 * number. After POURTABLE_BUFFER_TOO_SMALL, `*count` is the capacity needed. */
static inline pourtable_error pourtable_amounts(const pourtable *table, int64_t a, int64_t b,
                                                int64_t c, int *amounts, size_t capacity,
                                                size_t *count) {
    *count = 0;
    const pourtable_error error = pourtable_check_(table, POURTABLE_JUGS, a, b, c);
    if (error) return error;
    const uint64_t ka = pourtable_min_((uint64_t)a, (uint64_t)c);
    const uint64_t kb = pourtable_min_((uint64_t)b, (uint64_t)c);
    const uint64_t kc = pourtable_min_((uint64_t)c, ka + kb);
    const size_t width = table->max <= 255 ? 1 : 2;
    const unsigned char *run = pourtable_run_(table, ka, kb, kc, width);
    if (!run) return POURTABLE_BAD_ITEM;
    const uint64_t first = pourtable_number_(run, width);
    const uint64_t steps = pourtable_min_(pourtable_number_(run + width, width), kb);

    unsigned char in_b[POURTABLE_MAX_AMOUNTS] = {0};
    in_b[kb] = 1;
    for (uint64_t k = 0; k < steps; k++) {
        const uint64_t y = (first + k * ka) % kb;
        in_b[y] = in_b[(kc - y) % kb] = 1;
    }
    for (int y = (int)kb; y >= 0; y--) {
        if (!in_b[y]) continue;
        if (*count < capacity) amounts[*count] = (int)c - y;
        ++*count;
    }
    return *count <= capacity ? POURTABLE_OK : POURTABLE_BUFFER_TOO_SMALL;
}

#endif
