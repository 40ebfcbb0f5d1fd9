/* The coach's tables, as C sees them, and the simplest steps with cards and fragments. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards; /* A set of cards, as in coach/fragments.py. */
typedef struct { Cards follow, follow_as_start, follow_well, precede, extend; } Continuations;
typedef struct { float vowels, chilies, hardness, ease_as_start, ease, everyday_ease_as_start, everyday_ease; } Facts;
typedef struct { double all, mostly_everyday; } Splits;

enum { DEAD, EMPTY, FIRST_SINGLE };
enum { KINDS = 54, FRAGMENTS = 1 << 16, FILLINGS = 1 << 18, PAIR_WORDS = 22 }; /* The most that there can be. */

#define EACH(index, size) for (int index = 0; index < (size); index++)
#define count __builtin_popcountll
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* The tables of one word list and deck. compiled.py sets them, and then calls `forget`. */
int no_card, word, most_loose, groups_per_kind, pair_count;
Cards vowel_cards, hard_cards;
const Cards *owned, *lowest;                          /* By kind. */
const int *letter, *kind_of_bit;
const int *after, *before, *length, (*cards_of)[3];   /* By fragment. */
const Continuations *any, *everyday;
const Facts *facts;
const Cards *group_needs, *everyday_group_needs;      /* By kind and place. */
const Cards *pair_needs;
const uint64_t *pairs_as_start, *pairs_anywhere, *pairs_everyday; /* By fragment, a bit for each pair. */
const int *first_filling, (*filling_cards)[4];
const Cards *filling_needs;
const Splits *filling_weights;

static Cards plus(Cards set, int kind) { return set + (set & owned[kind]) + lowest[kind]; }
static Cards minus(Cards set, int kind) { return set - (((set & owned[kind]) + lowest[kind]) >> 1); }
static bool supplies(Cards set, Cards need) { return !(need & ~set); }
static int single(int kind) { return kind == no_card ? DEAD : kind + FIRST_SINGLE; }
static int append(int fragment, int kind) { return after[fragment * (no_card + 2) + kind]; }
static int prepend(int fragment, int kind) { return before[fragment * (no_card + 2) + kind]; }

static int join(int head, int tail) {
    EACH(place, 3) head = append(head, cards_of[tail][place]);
    return head;
}

static uint64_t hash(uint64_t key, int bits) { return key * 0x9E3779B97F4A7C15u >> (64 - bits); }
