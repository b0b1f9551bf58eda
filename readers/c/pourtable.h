/* Reads pourtable's .ptb files, as docs/format.md describes them. C99 or C++; never allocates.
 *
 *   pourtable table;
 *   int moves;
 *   pourtable_error error = pourtable_load(&table, bytes, size);
 *   if (!error) error = pourtable_moves(&table, 10, 15, 35, &moves);
 *   if (error) fprintf(stderr, "%s\n", pourtable_error_text(error));
 *
 * Names that end in an underscore are private. Short names in the lookups are the format's.
 */
#ifndef POURTABLE_H_
#define POURTABLE_H_

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The count for piles that cannot be made equal, and for a goal that is out of reach. */
#define POURTABLE_UNSOLVABLE (-1)
/* A capacity that holds any answer of pourtable_amounts. So does b + 1. */
#define POURTABLE_MAX_AMOUNTS 1001
/* Stands for any amount in pourtable_goal_state. */
#define POURTABLE_ANY INT64_MIN
/* Out of reach. Any count near it means the same. */
#define POURTABLE_FAR_ 16384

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
    POURTABLE_BUFFER_TOO_SMALL,
    POURTABLE_NO_POURS,
    POURTABLE_BAD_GOAL
} pourtable_error;

typedef struct {
    const unsigned char *bytes;
    size_t size;
} pourtable_section_;

/* The answers to `puzzle` for all inputs from 1 to `max`. */
typedef struct {
    pourtable_puzzle puzzle;
    int max;
    int version_;
    pourtable_section_ sections_[3];
} pourtable;

/* pourtable_goal_amount and pourtable_goal_state make one. */
typedef struct {
    int is_state_;
    int64_t amounts_[3];
} pourtable_goal;

/* Three jugs, without the capacity that is never used and the water that never moves. */
typedef struct {
    int ka, kb, kc, high, low;
} pourtable_key_;

/* A key's entry in version 2: how far each of the two walks gets. */
typedef struct {
    pourtable_key_ key;
    int g, period, u, n, m, e, f, shift;
} pourtable_walks_;

/* The format's A(w) and B(w). */
typedef struct {
    int a, b;
} pourtable_arrivals_;

static inline const char *pourtable_error_text(pourtable_error error) {
    switch (error) {
    case POURTABLE_OK: return "no error";
    case POURTABLE_NO_HEADER: return "not a table: the bytes are too few for a header";
    case POURTABLE_BAD_MAGIC:
        return "not a table: wrong magic bytes. If it was a table, its line ends may have been "
               "changed, so copy it again as a binary file";
    case POURTABLE_UNKNOWN_PUZZLE: return "unknown puzzle";
    case POURTABLE_UNKNOWN_VERSION:
        return "unknown version; this reader knows stones up to version 1, and jugs up to 2";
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
    case POURTABLE_NO_POURS:
        return "a version 1 table holds no pour counts; load pours.ptb, not jugs.ptb";
    case POURTABLE_BAD_GOAL: return "a goal below 0 is out of range";
    }
    return "unknown error";
}

static inline int pourtable_min_(int x, int y) { return x < y ? x : y; }
static inline int pourtable_max_(int x, int y) { return x < y ? y : x; }
static inline int pourtable_sign_(int x) { return (x > 0) - (x < 0); }

static inline int pourtable_least_(int w, int x, int y, int z) {
    return pourtable_min_(pourtable_min_(w, x), pourtable_min_(y, z));
}

static inline uint64_t pourtable_number_(const unsigned char *bytes, size_t size) {
    uint64_t number = 0;
    while (size > 0) number = number << 8 | bytes[--size];
    return number;
}

/* Compilers make one load of this, and not of the loop above. */
static inline uint64_t pourtable_u32_(const unsigned char *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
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
    const int stones = puzzle == POURTABLE_STONES;
    const uint64_t version = pourtable_number_(file + 10, 2);
    if (version < 1 || version > (stones ? 1u : 2u)) return POURTABLE_UNKNOWN_VERSION;
    const uint64_t max = pourtable_u32_(file + 12);
    if (max < 1 || max > (stones ? 10000u : 1000u)) return POURTABLE_BAD_MAX;
    const uint64_t length = pourtable_number_(file + 16, 8);
    const uint64_t room = stones ? 8 * max + max * max : 8 * max * max + max * max * max / 8;
    if (length < 52 || length > 1024 + room) return POURTABLE_BAD_LENGTH;
    if (size < length) return POURTABLE_FILE_TOO_SHORT;
    if (size > length) return POURTABLE_FILE_TOO_LONG;
    const size_t end = size - 4;
    if (pourtable_crc32_(file, end) != pourtable_u32_(file + end)) return POURTABLE_BAD_CHECKSUM;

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
    table->version_ = (int)version;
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
    const uint64_t factor = pourtable_u32_(factor_item);
    const uint64_t offset = pourtable_u32_(offset_item);
    if (factor == 0 || offset > distances.size) return POURTABLE_BAD_ITEM;
    if (sum % 3 || ua % factor || ub % factor || uc % factor) return POURTABLE_OK;

    const uint64_t x = (uint64_t)pourtable_min_((int)a, pourtable_min_((int)b, (int)c)) / factor;
    const uint64_t z = (uint64_t)pourtable_max_((int)a, pourtable_max_((int)b, (int)c)) / factor;
    const uint64_t s = sum / factor, y = s - x - z;
    const uint64_t index =
        (s - 1) * (s - 1) / 4 - (s - x) * (s - x) / 4 + (x - 1) - x * (x - 1) / 2 + (y - x);
    const unsigned char *distance = pourtable_item_(distances, offset + index, 1);
    if (!distance) return POURTABLE_BAD_ITEM;
    if (*distance != 255) *moves = *distance;
    return POURTABLE_OK;
}

static inline pourtable_key_ pourtable_key_of_(int64_t a, int64_t b, int64_t c) {
    const int ka = pourtable_min_((int)a, (int)c), kb = pourtable_min_((int)b, (int)c);
    const pourtable_key_ key = {ka, kb, pourtable_min_((int)c, ka + kb), pourtable_max_(ka, kb),
                                pourtable_min_(ka, kb)};
    return key;
}

/* Finds the `first` and `count` that version 1 stores for a key. */
static inline pourtable_error pourtable_stored_run_(const pourtable *table, pourtable_key_ key,
                                                    int *first, int *count) {
    const pourtable_section_ starts = table->sections_[0], blocks = table->sections_[1],
                             runs = table->sections_[2];
    const int group = 2 * (key.high - 1) + (key.ka > key.kb);
    const unsigned char *start = pourtable_item_(starts, (uint64_t)group, 4);
    if (!start) return POURTABLE_BAD_ITEM;
    const int p = key.low - 1, w = table->max - key.high, t = pourtable_min_(p, w);
    const int in_group = p + t * (t + 1) / 2 + (p - t) * w + (key.kc - key.high);
    const uint64_t position = pourtable_u32_(start) + (uint64_t)in_group;
    const unsigned char *block = pourtable_item_(blocks, position / 64, 12);
    if (!block) return POURTABLE_BAD_ITEM;
    uint64_t number = pourtable_u32_(block);
    uint64_t marks = pourtable_number_(block + 4, 8) << (63 - position % 64);
    for (; marks; marks &= marks - 1) number++;
    const size_t width = table->max <= 255 ? 1 : 2;
    const unsigned char *run = number ? pourtable_item_(runs, number - 1, 2 * width) : NULL;
    if (!run) return POURTABLE_BAD_ITEM;
    *first = (int)pourtable_number_(run, width);
    *count = (int)pourtable_number_(run + width, width);
    return POURTABLE_OK;
}

static inline int pourtable_bit_(pourtable_section_ section, uint64_t row, int k) {
    const uint64_t bit = row + (uint64_t)k;
    return section.bytes[bit / 8] >> bit % 8 & 1;
}

/* Finds the marks on either side of `kc`. Past the row's end, `*above` keeps its value. */
static inline pourtable_error pourtable_marks_(const pourtable *table, pourtable_key_ key,
                                               uint64_t first_bit, int *below, int *above) {
    const pourtable_section_ marks = table->sections_[2];
    const int low = key.low, rest = key.high % low, room = table->max - low + 1;
    const int whole = pourtable_min_(rest, pourtable_max_(room - low, 0));
    const int earlier_bits = whole * low + (rest - whole) * (2 * room + 1 - whole - rest) / 2;
    const uint64_t row = first_bit + (uint64_t)earlier_bits;
    const int width = pourtable_min_(low, room - rest), place = key.kc - key.high;
    if (!pourtable_item_(marks, (row + (uint64_t)width - 1) / 64, 8)) return POURTABLE_BAD_ITEM;
    int k = place;
    while (k > 0 && !pourtable_bit_(marks, row, k)) k--;
    *below = k;
    k = place + 1;
    while (k < width && !pourtable_bit_(marks, row, k)) k++;
    if (k < width) *above = k;
    return POURTABLE_OK;
}

static inline int pourtable_turn_(const pourtable_walks_ *walks, int w) {
    return w / walks->g * walks->u % walks->period;
}

static inline pourtable_error pourtable_find_walks_(const pourtable *table, pourtable_key_ key,
                                                    pourtable_walks_ *walks) {
    const pourtable_section_ starts = table->sections_[0], pairs = table->sections_[1];
    const int low = key.low, s = key.ka + key.kb, lack = s - key.kc;
    const unsigned char *start = pourtable_item_(starts, (uint64_t)(low - 1), 8);
    if (!start) return POURTABLE_BAD_ITEM;
    const uint64_t index = pourtable_u32_(start) + (uint64_t)(key.high % low);
    const unsigned char *item = pourtable_item_(pairs, index, 4);
    if (!item) return POURTABLE_BAD_ITEM;
    const uint64_t pair = pourtable_u32_(item);
    const int g = (int)(pair & 1023), laps = (int)(pair >> 10 & 1023);
    if (g == 0 || s % g || low % g) return POURTABLE_BAD_ITEM;
    const int period = s / g, u = (g + laps * s) / low, last = period - 1;
    if ((g + laps * s) % low || u >= period) return POURTABLE_BAD_ITEM;
    const pourtable_walks_ unstopped = {
        key, g, period, key.ka > key.kb ? period - u : u, last, last, g, g, key.kc % g};
    *walks = unstopped;
    if (lack <= g) return POURTABLE_OK;

    int below, above = (int)(pair >> 20 & 1023);
    const uint64_t first_bit = pourtable_u32_(start + 4);
    if (pourtable_marks_(table, key, first_bit, &below, &above)) return POURTABLE_BAD_ITEM;
    const int e = low - above, f = above - below;
    if (e < 1 || f < 1 || e >= lack || f >= lack || e % g || f % g) return POURTABLE_BAD_ITEM;
    const int turn_e = pourtable_turn_(walks, e), turn_f = pourtable_turn_(walks, f);
    walks->n = last - pourtable_max_(turn_e, turn_f);
    walks->m = pourtable_min_(turn_e, turn_f) - 1;
    walks->e = turn_e < turn_f ? f : e;
    walks->f = turn_e < turn_f ? e : f;
    walks->shift = key.kc - key.high - below;
    const int sum = (walks->n + 1) * walks->f + (walks->m + 1) * walks->e;
    return sum == s ? POURTABLE_OK : POURTABLE_BAD_ITEM;
}

/* These two list the amounts, from version 1 and from version 2, and return their number. Each
 * writes every candidate and keeps some, which saves a branch that is hard to predict. */
static inline size_t pourtable_run_amounts_(pourtable_key_ key, int c, int first, int count,
                                            int *amounts) {
    const int kb = key.kb, stride = key.ka % kb, mirror = key.kc % kb;
    unsigned char in_b[POURTABLE_MAX_AMOUNTS];
    memset(in_b, 0, (size_t)kb);
    in_b[kb] = 1;
    for (int k = pourtable_min_(count, kb), y = first % kb; k > 0; k--) {
        in_b[y] = in_b[mirror - y + (y > mirror ? kb : 0)] = 1;
        y += y + stride < kb ? stride : stride - kb;
    }
    size_t size = 0;
    for (int y = kb; y >= 0; y--) {
        amounts[size] = c - y;
        size += in_b[y];
    }
    return size;
}

static inline size_t pourtable_walk_amounts_(pourtable_walks_ walks, int c, int *amounts) {
    size_t size = 0;
    for (int amount = c - walks.key.kb, k = walks.n + 1; amount < c;) {
        amounts[size++] = amount;
        const int behind = k < walks.n;
        amount += walks.e + behind * (walks.f - walks.e);
        k += behind * (walks.n + walks.m + 2) - walks.n - 1;
        amounts[size] = amount - walks.shift;
        size += walks.shift > 0;
    }
    amounts[size] = c;
    return size + 1;
}

/* Writes the amounts that jug C can hold while A is empty, ascending, and sets `*count` to their
 * number. After POURTABLE_BUFFER_TOO_SMALL, `*count` is the capacity needed. */
static inline pourtable_error pourtable_amounts(const pourtable *table, int64_t a, int64_t b,
                                                int64_t c, int *amounts, size_t capacity,
                                                size_t *count) {
    *count = 0;
    const pourtable_error error = pourtable_check_(table, POURTABLE_JUGS, a, b, c);
    if (error) return error;
    const pourtable_key_ key = pourtable_key_of_(a, b, c);
    int found[POURTABLE_MAX_AMOUNTS];
    size_t size;
    if (table->version_ == 1) {
        int first, steps;
        if (pourtable_stored_run_(table, key, &first, &steps)) return POURTABLE_BAD_ITEM;
        size = pourtable_run_amounts_(key, (int)c, first, steps, found);
    } else {
        pourtable_walks_ walks;
        if (pourtable_find_walks_(table, key, &walks)) return POURTABLE_BAD_ITEM;
        size = pourtable_walk_amounts_(walks, (int)c, found);
    }
    *count = size;
    if (capacity > 0) memcpy(amounts, found, (size < capacity ? size : capacity) * sizeof *found);
    return size <= capacity ? POURTABLE_OK : POURTABLE_BUFFER_TOO_SMALL;
}

static inline pourtable_arrivals_ pourtable_arrive_(const pourtable_walks_ *walks, int w) {
    pourtable_arrivals_ at = {0, 0};
    if (w == 0) return at;
    const int on_cycle = w > 0 && w < walks->key.ka + walks->key.kb && w % walks->g == 0;
    const int i = pourtable_turn_(walks, w), j = walks->period - i;
    at.a = (on_cycle & (i <= walks->n)) ? 2 * i - 1 : POURTABLE_FAR_;
    at.b = (on_cycle & (j <= walks->m)) ? 2 * j - 1 : POURTABLE_FAR_;
    return at;
}

/* With a tap. Otherwise it leaves out ways on which C holds `v` sooner. */
static inline int pourtable_in_either_(const pourtable_walks_ *walks, int v) {
    if (v > walks->key.high) return POURTABLE_FAR_;
    const pourtable_arrivals_ at = pourtable_arrive_(walks, v);
    return pourtable_min_(at.a + pourtable_sign_(v - walks->key.ka),
                          at.b + pourtable_sign_(v - walks->key.kb));
}

static inline int pourtable_in_both_(const pourtable_walks_ *walks, int w) {
    const pourtable_arrivals_ at = pourtable_arrive_(walks, w),
                              mirror = pourtable_arrive_(walks, walks->key.kc - w);
    return pourtable_least_(at.a, at.b, mirror.a + 2, mirror.b + 2);
}

static inline int pourtable_in_jug_(const pourtable_walks_ *walks, int v, int is_b) {
    const int ka = walks->key.ka, kb = walks->key.kb, rest = walks->key.kc - v;
    if (v > (is_b ? kb : ka)) return POURTABLE_FAR_;
    const pourtable_arrivals_ at = pourtable_arrive_(walks, v),
                              mirror = pourtable_arrive_(walks, rest);
    return is_b
        ? pourtable_least_(at.b - (v < kb), at.a + 1, mirror.a + 1, mirror.b + 2 + (rest > ka))
        : pourtable_least_(at.a - (v < ka), at.b + 1, mirror.b + 1, mirror.a + 2 + (rest > kb));
}

static inline int pourtable_in_state_(const pourtable_walks_ *walks, int x, int y) {
    const int ka = walks->key.ka, kb = walks->key.kb, kc = walks->key.kc;
    if (x < 0 || x > ka || y < 0 || y > kb) return POURTABLE_FAR_;
    const pourtable_arrivals_ at = pourtable_arrive_(walks, x + y),
                              mirror = pourtable_arrive_(walks, kc - x - y);
    if (x == 0 || y == kb) return pourtable_least_(at.b, at.a + 1, mirror.a + 2, mirror.b + 3);
    if (y == 0 || x == ka) return pourtable_least_(at.a, at.b + 1, mirror.b + 2, mirror.a + 3);
    if (x + y != kc) return POURTABLE_FAR_;
    const pourtable_arrivals_ at_x = pourtable_arrive_(walks, x),
                              at_y = pourtable_arrive_(walks, y);
    return pourtable_least_(at_x.a + 1, at_x.b + 2, at_y.b + 1, at_y.a + 2);
}

/* A blank is -1. */
static inline int pourtable_in_each_(const pourtable_walks_ *walks, int x, int y, int z, int c) {
    if (z < 0) {
        if (x < 0) return y < 0 ? 0 : pourtable_in_jug_(walks, y, 1);
        return y < 0 ? pourtable_in_jug_(walks, x, 0) : pourtable_in_state_(walks, x, y);
    }
    if (x < 0 && y < 0) return pourtable_in_both_(walks, c - z);
    if (x < 0) return pourtable_in_state_(walks, c - y - z, y);
    return y < 0 || x + y + z == c ? pourtable_in_state_(walks, x, c - x - z) : POURTABLE_FAR_;
}

static inline pourtable_error pourtable_fewest_(const pourtable *table, int64_t a, int64_t b,
                                                int64_t c, pourtable_goal goal, int has_tap,
                                                int *count) {
    if (table->version_ == 1) return POURTABLE_NO_POURS;
    int v[3];
    for (int jug = 0; jug < 3; jug++) {
        const int64_t amount = goal.amounts_[jug];
        if (amount < 0 && !(goal.is_state_ && amount == POURTABLE_ANY)) return POURTABLE_BAD_GOAL;
        /* All amounts above c are equally out of reach. */
        v[jug] = amount < 0 ? -1 : (int)(amount > c ? c + 1 : amount);
    }
    pourtable_walks_ walks;
    if (pourtable_find_walks_(table, pourtable_key_of_(a, b, c), &walks)) return POURTABLE_BAD_ITEM;

    int fewest;
    if (goal.is_state_) {
        fewest = pourtable_in_each_(&walks, v[0], v[1], v[2], (int)c);
    } else {
        const int in_c = has_tap ? POURTABLE_FAR_ : pourtable_in_both_(&walks, (int)c - v[0]);
        fewest = pourtable_min_(pourtable_in_either_(&walks, v[0]), in_c);
    }
    if (fewest < POURTABLE_FAR_ / 2) *count = pourtable_max_(fewest, 0);
    return POURTABLE_OK;
}

/* The goal of an amount in any jug. */
static inline pourtable_goal pourtable_goal_amount(int64_t amount) {
    const pourtable_goal goal = {0, {amount, amount, amount}};
    return goal;
}

/* The goal of these amounts in jugs A, B and C. Each may be POURTABLE_ANY. */
static inline pourtable_goal pourtable_goal_state(int64_t in_a, int64_t in_b, int64_t in_c) {
    const pourtable_goal goal = {1, {in_a, in_b, in_c}};
    return goal;
}

/* Sets `*pours` to the fewest pours from a full jug C to the goal, or to POURTABLE_UNSOLVABLE. */
static inline pourtable_error pourtable_pours(const pourtable *table, int64_t a, int64_t b,
                                              int64_t c, pourtable_goal goal, int *pours) {
    *pours = POURTABLE_UNSOLVABLE;
    const pourtable_error error = pourtable_check_(table, POURTABLE_JUGS, a, b, c);
    return error ? error : pourtable_fewest_(table, a, b, c, goal, 0, pours);
}

/* Sets `*moves` to the fewest moves that leave `goal` in one of two jugs, given a tap and a drain,
 * or to POURTABLE_UNSOLVABLE. */
static inline pourtable_error pourtable_tap(const pourtable *table, int64_t a, int64_t b,
                                            int64_t goal, int *moves) {
    *moves = POURTABLE_UNSOLVABLE;
    const pourtable_error error = pourtable_check_(table, POURTABLE_JUGS, a, b, 1);
    /* A third jug that can fill both is as good as a tap and a drain. */
    return error ? error
                 : pourtable_fewest_(table, a, b, a + b, pourtable_goal_amount(goal), 1, moves);
}

#endif
