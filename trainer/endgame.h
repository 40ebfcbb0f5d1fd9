/* The weighted count of the ways to split the last cards into words, as in coach/endgame.py. */

#include <string.h>

#include "tables.h"

/* The latest counts. */
static struct { uint64_t arrays; Cards loose; Splits splits; } counted[1 << 16];

static int slot_of(uint64_t arrays, Cards loose) { return hash(loose ^ arrays * 0xD6E8FEB86659FD93u, 16); }

static bool may_spell[1 << 16]; /* By the hash of four cards. It rules out most last sets at once. */

/* Most fillings need a card that has left the game. Each owner's others are listed when first wanted. */
static Cards in_game, listed_needs[FILLINGS];
static int listing, listed_in[FRAGMENTS], listed_count[FRAGMENTS], listed[FILLINGS];

static void list_fillings(int owner) {
    int first = first_filling[owner], size = 0;
    for (int filling = first; filling < first_filling[owner + 1]; filling++) {
        listed[first + size] = filling, listed_needs[first + size] = filling_needs[filling];
        size += supplies(in_game, filling_needs[filling]);
    }
    listed_in[owner] = listing, listed_count[owner] = size;
}

static void add_product(Splits *total, Splits weight, Splits rest) {
    total->all += weight.all * rest.all;
    total->mostly_everyday += weight.mostly_everyday * rest.mostly_everyday;
}

/* `arrays` has 16 bits for each array of two or more cards, with the first to be finished lowest. */
static Splits splits_of(uint64_t arrays, Cards loose) {
    if (!arrays && !loose) return (Splits){1, 1};
    int slot = slot_of(arrays, loose);
    if (counted[slot].arrays == arrays && counted[slot].loose == loose) return counted[slot].splits;

    Splits total = {0, 0};
    int owner = arrays ? (int)(arrays & 0xFFFF) : single(kind_of_bit[__builtin_ctzll(loose)]);
    uint64_t others = arrays >> 16;
    if (listed_in[owner] != listing) list_fillings(owner);
    int first = first_filling[owner], fitting[listed_count[owner] + 1], size = 0;
    EACH(i, listed_count[owner]) fitting[size] = i, size += supplies(loose, listed_needs[first + i]);

    /* List what each filling leaves before counting any of it, so that the lookups can overlap. */
    Cards lefts[size + 1];
    int kept = 0;
    EACH(i, size) {
        int filling = listed[first + fitting[i]];
        Cards left = loose;
        EACH(place, arrays ? 2 : 4) left = minus(left, filling_cards[filling][place]);
        lefts[kept] = left, fitting[kept] = filling;
        kept += others || count(left) != 4 || may_spell[hash(left, 16)];
        __builtin_prefetch(&counted[slot_of(others, left)]);
    }
    EACH(i, kept) add_product(&total, filling_weights[fitting[i]], splits_of(others, lefts[i]));

    for (int shift = 0; others >> shift; shift += 16) { /* Two arrays of two may finish each other. */
        int other = others >> shift & 0xFFFF, one_way = join(owner, other), other_way = join(other, owner);
        if (one_way < word && other_way < word) continue;
        uint64_t rest = (others >> shift >> 16 << shift) | (others & ((1ull << shift) - 1));
        add_product(&total, (Splits){1, one_way == word || other_way == word ? 1 : 0.1}, splits_of(rest, loose));
    }
    counted[slot].arrays = arrays, counted[slot].loose = loose, counted[slot].splits = total;
    return total;
}

static Splits count_splits(const int arrays[4], Cards loose) {
    uint64_t longer = 0;
    Cards cards = loose;
    EACH(spot, 4) if (length[arrays[spot]] > 1) {
        longer = longer << 16 | arrays[spot];
        EACH(place, 3) cards = plus(cards, cards_of[arrays[spot]][place]);
    }
    if (!supplies(in_game, cards) || count(in_game) > count(cards) + 8) in_game = cards, listing++;
    return splits_of(longer, loose);
}

static void forget_splits(void) {
    memset(counted, 0, sizeof counted);
    memset(may_spell, 0, sizeof may_spell);
    for (int filling = first_filling[FIRST_SINGLE]; filling < first_filling[FIRST_SINGLE + no_card]; filling++)
        may_spell[hash(filling_needs[filling], 16)] = true;
    in_game = 0, listing++;
}
