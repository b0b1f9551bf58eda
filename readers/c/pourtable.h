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
/* Above any count of pours. */
#define POURTABLE_FAR_ 8192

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
    int g, N, u, n, m;
} pourtable_walks_;

static inline const char *pourtable_error_text(pourtable_error error) {
    switch (error) {
    case POURTABLE_OK: return "no error";
    case POURTABLE_NO_HEADER: return "not a table: the bytes are too few for a header";
    case POURTABLE_BAD_MAGIC: return "not a table: wrong magic bytes";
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
    return w / walks->g * walks->u % walks->N;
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
    const int N = s / g, u = (g + laps * s) / low;
    if ((g + laps * s) % low || u >= N) return POURTABLE_BAD_ITEM;
    const pourtable_walks_ unstopped = {key, g, N, key.ka > key.kb ? N - u : u, N - 1, N - 1};
    *walks = unstopped;
    if (lack <= g) return POURTABLE_OK;

    int below, above = (int)(pair >> 20 & 1023);
    const uint64_t first_bit = pourtable_u32_(start + 4);
    if (pourtable_marks_(table, key, first_bit, &below, &above)) return POURTABLE_BAD_ITEM;
    const int e = low - above, f = above - below;
    if (e < 1 || f < 1 || e >= lack || f >= lack || e % g || f % g) return POURTABLE_BAD_ITEM;
    const int turn_e = pourtable_turn_(walks, e), turn_f = pourtable_turn_(walks, f);
    walks->n = N - pourtable_max_(turn_e, turn_f) - 1;
    walks->m = pourtable_min_(turn_e, turn_f) - 1;
    const int swap = turn_e < turn_f;
    const int sum = (walks->n + 1) * (swap ? e : f) + (walks->m + 1) * (swap ? f : e);
    return sum == s ? POURTABLE_OK : POURTABLE_BAD_ITEM;
}

/* Works out `first` and `count` from version 2. */
static inline pourtable_error pourtable_walked_run_(const pourtable *table, pourtable_key_ key,
                                                    int *first, int *count) {
    pourtable_walks_ walks;
    if (pourtable_find_walks_(table, key, &walks)) return POURTABLE_BAD_ITEM;
    const int s = key.ka + key.kb;
    const int ahead = walks.n - walks.n * key.ka / s, behind = walks.m * key.kb / s;
    *first = behind * key.ka * (key.kb - 1) % key.kb;
    *count = pourtable_min_(behind + 1 + ahead, key.kb / walks.g);
    return POURTABLE_OK;
}

/* Writes the amounts that jug C can hold while A is empty, ascending, and sets `*count` to their
 * number. After POURTABLE_BUFFER_TOO_SMALL, `*count` is the capacity needed. */
static inline pourtable_error pourtable_amounts(const pourtable *table, int64_t a, int64_t b,
                                                int64_t c, int *amounts, size_t capacity,
                                                size_t *count) {
    *count = 0;
    pourtable_error error = pourtable_check_(table, POURTABLE_JUGS, a, b, c);
    if (error) return error;
    const pourtable_key_ key = pourtable_key_of_(a, b, c);
    int first, steps;
    error = table->version_ == 1 ? pourtable_stored_run_(table, key, &first, &steps)
                                 : pourtable_walked_run_(table, key, &first, &steps);
    if (error) return error;

    const int kb = key.kb, stride = key.ka % kb, mirror = key.kc % kb;
    unsigned char in_b[POURTABLE_MAX_AMOUNTS];
    memset(in_b, 0, (size_t)kb);
    in_b[kb] = 1;
    for (int k = pourtable_min_(steps, kb), y = first % kb; k > 0; k--) {
        in_b[y] = in_b[mirror - y + (y > mirror ? kb : 0)] = 1;
        y += y + stride < kb ? stride : stride - kb;
    }
    /* Writing every candidate, and keeping some, saves a branch that is hard to predict. */
    int found[POURTABLE_MAX_AMOUNTS];
    size_t size = 0;
    for (int y = kb; y >= 0; y--) {
        found[size] = (int)c - y;
        size += in_b[y];
    }
    *count = size;
    if (capacity > 0) memcpy(amounts, found, (size < capacity ? size : capacity) * sizeof *found);
    return size <= capacity ? POURTABLE_OK : POURTABLE_BUFFER_TOO_SMALL;
}

static inline int pourtable_walked_(const pourtable_walks_ *walks, int w, int h) {
    if (w % walks->g) return POURTABLE_FAR_;
    const int i = pourtable_turn_(walks, w), back = walks->N - i;
    return pourtable_min_(i <= walks->n ? 2 * i - 1 + h : POURTABLE_FAR_,
                          back <= walks->m ? 2 * back - h : POURTABLE_FAR_);
}

static inline int pourtable_pours_to_(const pourtable_walks_ *walks, int x, int y) {
    const int ka = walks->key.ka, kb = walks->key.kb, kc = walks->key.kc;
    if (x < 0 || x > ka || y < 0 || y > kb || x + y > kc) return POURTABLE_FAR_;
    if ((x == 0 || x == ka) && (y == 0 || y == kb)) return (x > 0) + (y > 0);
    if (x + y < kc) {
        const int h = x == 0 || y == kb;
        return pourtable_min_(pourtable_walked_(walks, x + y, h),
                              2 + pourtable_walked_(walks, kc - x - y, 1 - h));
    }
    if (x == ka || y == kb) return 2;
    return 1 + pourtable_min_(pourtable_walked_(walks, y, 1), pourtable_walked_(walks, x, 0));
}

static inline int pourtable_meets_(pourtable_goal goal, int x, int y, int c) {
    const int held[3] = {x, y, c - x - y};
    for (int jug = 0; goal.is_state_ && jug < 3; jug++) {
        if (goal.amounts_[jug] != POURTABLE_ANY && goal.amounts_[jug] != held[jug]) return 0;
    }
    return 1;
}

/* Tries the states at which each of the first `jugs` jugs first holds its amount. */
static inline pourtable_error pourtable_fewest_(const pourtable *table, int64_t a, int64_t b,
                                                int64_t c, pourtable_goal goal, int jugs,
                                                int *count) {
    if (table->version_ == 1) return POURTABLE_NO_POURS;
    for (int jug = 0; jug < jugs; jug++) {
        const int blank = goal.is_state_ && goal.amounts_[jug] == POURTABLE_ANY;
        if (goal.amounts_[jug] < 0 && !blank) return POURTABLE_BAD_GOAL;
    }
    pourtable_walks_ walks;
    if (pourtable_find_walks_(table, pourtable_key_of_(a, b, c), &walks)) return POURTABLE_BAD_ITEM;

    const int ka = walks.key.ka, kb = walks.key.kb, kc = walks.key.kc;
    int fewest = goal.is_state_ && pourtable_meets_(goal, 0, 0, (int)c) ? 0 : POURTABLE_FAR_;
    for (int jug = 0; jug < jugs; jug++) {
        if (goal.amounts_[jug] == POURTABLE_ANY || goal.amounts_[jug] > c) continue;
        const int v = (int)goal.amounts_[jug], w = (int)c - v;
        const int most_in_a = pourtable_min_(w, ka), most_in_b = pourtable_min_(w, kb);
        const int states[3][3][2] = {{{v, 0}, {v, kb}, {v, kc - v}},
                                     {{0, v}, {ka, v}, {kc - v, v}},
                                     {{most_in_a, w - most_in_a}, {w - most_in_b, most_in_b}}};
        for (int i = 0; i < (jug == 2 ? 2 : 3); i++) {
            const int x = states[jug][i][0], y = states[jug][i][1];
            if (!pourtable_meets_(goal, x, y, (int)c)) continue;
            fewest = pourtable_min_(fewest, pourtable_pours_to_(&walks, x, y));
        }
    }
    if (fewest < POURTABLE_FAR_) *count = fewest;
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
    return error ? error : pourtable_fewest_(table, a, b, c, goal, 3, pours);
}

/* Sets `*moves` to the fewest moves that leave `goal` in one of two jugs, given a tap and a drain,
 * or to POURTABLE_UNSOLVABLE. */
static inline pourtable_error pourtable_tap(const pourtable *table, int64_t a, int64_t b,
                                            int64_t goal, int *moves) {
    *moves = POURTABLE_UNSOLVABLE;
    const pourtable_error error = pourtable_check_(table, POURTABLE_JUGS, a, b, 1);
    /* A third jug that can fill both is as good as a tap and a drain. */
    return error ? error
                 : pourtable_fewest_(table, a, b, a + b, pourtable_goal_amount(goal), 2, moves);
}

#endif
