/* The network's inputs, one position at a time.
 *
 * This is the plain statement of what each input means, and the code that training runs. The coach has the
 * same inputs in NumPy (coach/inputs.py), and a test compares the two. `describe` is the place to start.
 */

#include <math.h>

#include "endgame.h"
#include "tables.h"

/* 0 for none, then ever smaller steps; and 1 for none, falling towards 0. */
static float plenty(float amount) { return sqrtf(sqrtf(amount)) / 2; }
static float scarcity(float ways) { return 1 / sqrtf(1 + ways); }

/* ---- What depends on the loose cards alone. Many positions share a pool, so the latest are kept. ---- */

typedef struct {
    bool known;
    Cards loose, in_no_group;
    float groups[KINDS], everyday_groups[KINDS]; /* Sets of four loose cards that hold the kind and spell a word. */
    uint64_t pairs[PAIR_WORDS];                  /* The pairs that the loose cards can supply. */
    float cards[26], scarcity[26], chilies[26];  /* Totals by letter. */
    float worst, mean, worst_everyday, mean_everyday, without_everyday_group;
} Pool;

static Pool pools[1 << 8];

static int supplied(Cards loose, const Cards *needs) {
    int64_t found = 0;
    EACH(place, groups_per_kind) found += supplies(loose, needs[place]);
    return found;
}

static const Pool *pool_of(Cards loose) {
    Pool *pool = &pools[hash(loose, 8)];
    if (pool->known && pool->loose == loose) return pool;
    *pool = (Pool){.known = true, .loose = loose};
    EACH(pair, pair_count) pool->pairs[pair / 64] |= (uint64_t)supplies(loose, pair_needs[pair]) << pair % 64;
    EACH(kind, no_card) {
        int copies = count(loose & owned[kind]);
        if (!copies) continue;
        pool->groups[kind] = supplied(loose, group_needs + kind * groups_per_kind);
        pool->everyday_groups[kind] = supplied(loose, everyday_group_needs + kind * groups_per_kind);
        float scarce = scarcity(pool->groups[kind]), scarce_everyday = scarcity(pool->everyday_groups[kind]);
        pool->cards[letter[kind]] += copies;
        pool->scarcity[letter[kind]] += copies * scarce;
        pool->chilies[letter[kind]] += copies * facts[single(kind)].chilies;
        pool->worst = MAX(pool->worst, scarce);
        pool->mean += copies * scarce / count(loose);
        pool->worst_everyday = MAX(pool->worst_everyday, scarce_everyday);
        pool->mean_everyday += copies * scarce_everyday / count(loose);
        if (!pool->everyday_groups[kind]) pool->without_everyday_group += copies;
        if (!pool->groups[kind]) pool->in_no_group |= owned[kind];
    }
    return pool;
}

/* How many of the pairs that finish this array of two the pool can supply. */
static int finishing_pairs(const Pool *pool, const uint64_t *pairs, int array) {
    int width = (pair_count + 63) / 64, found = 0;
    EACH(i, width) found += count(pairs[array * width + i] & pool->pairs[i]);
    return found;
}

void forget(void) {
    memset(pools, 0, sizeof pools);
    forget_splits();
}

/* ---- Chains: arrays and top cards that make a word, or the start of one, when laid end to end ---- */

typedef struct { float gain_by_piece[3 * 8], gain_by_arrays[3 * 3], prospect_by_arrays[3 * 3]; } BestChains;

typedef struct {
    int pieces[8];    /* The four arrays, then the four top cards. */
    float burdens[8]; /* How welcome it would be to get each into a word. */
    Cards hidden;
    BestChains any, everyday;
} Chains;

static void note_chain(BestChains *best, int made, int used, float prospect, float burden) {
    int row = length[made] - 2, arrays = count(used & 15), cell = row * 3 + (arrays < 2 ? arrays : 2);
    float gain = prospect * MAX(1 + burden, 0.2f) / 2;
    best->prospect_by_arrays[cell] = MAX(best->prospect_by_arrays[cell], prospect);
    best->gain_by_arrays[cell] = MAX(best->gain_by_arrays[cell], gain);
    float *by_piece = best->gain_by_piece + row * 8;
    EACH(piece, 8) by_piece[piece] = MAX(by_piece[piece], gain * (used >> piece & 1));
}

/* `used` has a bit for each piece of the chain so far. */
static void extend_chain(Chains *chains, int chain, int used, float burden) {
    int fitting = 0;
    EACH(piece, 8) fitting |= !!(any[chain].follow_as_start & owned[cards_of[chains->pieces[piece]][0]]) << piece;
    for (fitting &= ~used; fitting; fitting &= fitting - 1) {
        int piece = __builtin_ctz(fitting), made = join(chain, chains->pieces[piece]), now_used = used | 1 << piece;
        float lifted = burden + chains->burdens[piece], hidden = count(chains->hidden);
        if (made >= word) {
            note_chain(&chains->any, made, now_used, 1, lifted);
            note_chain(&chains->everyday, made, now_used, made == word, lifted);
            continue;
        }
        int outs = count(any[made].follow_well & chains->hidden);
        int everyday_outs = count(everyday[made].follow_well & chains->hidden);
        if (outs) {
            note_chain(&chains->any, made, now_used, sqrtf(outs / hidden), lifted);
            note_chain(&chains->everyday, made, now_used, sqrtf(everyday_outs / hidden), lifted);
        }
        extend_chain(chains, made, now_used, lifted);
    }
}

/* ---- The best that some plays or joins can make ---- */

typedef struct { int promise[4], fits[4], finishes[4], goes_on[4]; } BestMoves; /* By spot or by pile. */

/* `at_hand` are the cards that could go on straight after the move. */
static inline void note_move(BestMoves *best, int place, int made, Cards loose, Cards at_hand) {
    int promise = !!(any[made].extend & loose) + count(any[made].follow_well & loose);
    best->promise[place] = MAX(best->promise[place], promise);
    best->fits[place] += promise > 0;
    best->finishes[place] |= made >= word;
    best->goes_on[place] |= !!(any[made].follow_well & at_hand);
}

/* ---- The inputs ---- */

const char *input_names[1024]; /* The name of each value that `describe` writes. */
int input_count;

/* An input with this many rows. In its value, `i` is the row. */
#define INPUT(name, rows, value) \
    do { \
        EACH(i, rows) out[written + i] = (value); \
        if (!input_count) EACH(i, rows) input_names[written + i] = name; \
        written += rows; \
    } while (0)

#define FACTS(name, fragment) \
    INPUT(name ".vowels", 4, facts[fragment].vowels); \
    INPUT(name ".chilies", 4, facts[fragment].chilies); \
    INPUT(name ".hardness", 4, facts[fragment].hardness); \
    INPUT(name ".ease_as_start", 4, facts[fragment].ease_as_start); \
    INPUT(name ".ease", 4, facts[fragment].ease); \
    INPUT(name ".everyday_ease_as_start", 4, facts[fragment].everyday_ease_as_start); \
    INPUT(name ".everyday_ease", 4, facts[fragment].everyday_ease)

#define JOINS(name, best) \
    INPUT(name ".promise", 4, plenty(best.promise[i])); \
    INPUT(name ".finishes", 4, best.finishes[i]); \
    INPUT(name ".goes_on", 4, best.goes_on[i])

#define PLAYS(name, best) \
    INPUT(name ".promise", 4, plenty(best.promise[i])); \
    INPUT(name ".fits", 4, 0.4f * best.fits[i]); \
    INPUT(name ".finishes", 4, best.finishes[i]); \
    INPUT(name ".goes_on", 4, best.goes_on[i])

#define CHAINS(name, best) \
    INPUT(name ".gain_by_piece", 24, best.gain_by_piece[i]); \
    INPUT(name ".gain_by_arrays", 9, best.gain_by_arrays[i]); \
    INPUT(name ".prospect_by_arrays", 9, best.prospect_by_arrays[i])

/* The fragments whose traits count. */
typedef struct { int arrays[4], plays[16], joins[12]; } InSight;

/* Write the inputs of one position. Returns whether its cards surely cannot all become words. */
static bool describe(const int spots[4], const int tops[4], Cards hidden, float *restrict out, InSight *sight) {
    int *arrays = sight->arrays, written = 0;
    Cards on_top = 0, loose = hidden;
    EACH(i, 4) arrays[i] = spots[i] == EMPTY ? DEAD : spots[i];
    EACH(i, 4) on_top = plus(on_top, tops[i]), loose = plus(loose, tops[i]);
    Cards in_reach = on_top;
    EACH(i, 4) if (length[arrays[i]] == 1) {
        in_reach = plus(in_reach, cards_of[arrays[i]][0]);
        loose = plus(loose, cards_of[arrays[i]][0]);
    }
    const Pool *pool = pool_of(loose);
    float per_hidden_card = 1.0f / MAX(count(hidden), 1);
#define SHARE(cards) (count((cards) & hidden) * per_hidden_card) /* The chance that the next card is one of these. */

    /* The ways that the loose cards can finish each array. */
    float as_start[4], endings[4], everyday_endings[4];
    EACH(i, 4) {
        int array = arrays[i];
        as_start[i] = count(any[array].follow_as_start & loose);
        endings[i] = count(any[array].extend & loose);
        everyday_endings[i] = count(everyday[array].extend & loose);
        if (length[array] == 1) {
            endings[i] = pool->groups[cards_of[array][0]];
            everyday_endings[i] = pool->everyday_groups[cards_of[array][0]];
        } else if (length[array] == 2) {
            as_start[i] = finishing_pairs(pool, pairs_as_start, array);
            endings[i] = finishing_pairs(pool, pairs_anywhere, array);
            everyday_endings[i] = finishing_pairs(pool, pairs_everyday, array);
        }
    }
    INPUT("array.has_1", 4, length[arrays[i]] == 1);
    INPUT("array.has_2", 4, length[arrays[i]] == 2);
    INPUT("array.has_3", 4, length[arrays[i]] == 3);
    FACTS("array", arrays[i]);
    INPUT("array.follow", 4, sqrtf(SHARE(any[arrays[i]].follow)));
    INPUT("array.follow_as_start", 4, sqrtf(SHARE(any[arrays[i]].follow_as_start)));
    INPUT("array.follow_well", 4, sqrtf(SHARE(any[arrays[i]].follow_well)));
    INPUT("array.precede", 4, sqrtf(SHARE(any[arrays[i]].precede)));
    INPUT("array.everyday_follow_as_start", 4, sqrtf(SHARE(everyday[arrays[i]].follow_as_start)));
    INPUT("array.endings_as_start", 4, plenty(as_start[i]));
    INPUT("array.endings", 4, plenty(endings[i]));
    INPUT("array.everyday_endings", 4, plenty(everyday_endings[i]));
    INPUT("array.takes_hard", 4, plenty(count(any[arrays[i]].extend & loose & hard_cards)));

    /* Joins: onto each array, and of each array onto another. */
    BestMoves heads = {0}, tails = {0};
    int joins = 0;
    EACH(head, 4) EACH(tail, 4) if (head != tail) {
        int made = sight->joins[joins++] = join(arrays[head], arrays[tail]);
        note_move(&heads, head, made, loose, on_top);
        note_move(&tails, tail, made, loose, on_top);
    }
    JOINS("head", heads);
    JOINS("tail", tails);

    INPUT("top.present", 4, tops[i] != no_card);
    FACTS("top", single(tops[i]));
    INPUT("top.groups", 4, plenty(pool->groups[tops[i]]));
    INPUT("top.everyday_groups", 4, plenty(pool->everyday_groups[tops[i]]));

    /* Each top card after each array, before it, and at the head of another top card. */
    BestMoves top_after = {0}, array_after = {0}, top_before = {0}, array_before = {0}, leads = {0};
    EACH(pile, 4) {
        Cards at_hand = minus(in_reach, tops[pile]);
        EACH(spot, 4) {
            int behind = sight->plays[4 * spot + pile] = append(arrays[spot], tops[pile]);
            int in_front = prepend(arrays[spot], tops[pile]);
            note_move(&top_after, pile, behind, loose, at_hand);
            note_move(&array_after, spot, behind, loose, at_hand);
            note_move(&top_before, pile, in_front, loose, at_hand);
            note_move(&array_before, spot, in_front, loose, at_hand);
        }
        EACH(other, 4) if (other != pile)
            note_move(&leads, pile, append(single(tops[pile]), tops[other]), loose, minus(at_hand, tops[other]));
    }
    PLAYS("top.after", top_after);
    PLAYS("array.after", array_after);
    PLAYS("top.before", top_before);
    PLAYS("array.before", array_before);
    INPUT("top.leads.promise", 4, plenty(leads.promise[i]));
    INPUT("top.leads.goes_on", 4, leads.goes_on[i]);

    /* A chain starts from an array, or from a top card if a spot is free. */
    bool field_is_full = spots[0] != EMPTY;
    Chains chains = {.hidden = hidden};
    EACH(i, 8) {
        int piece = chains.pieces[i] = i < 4 ? arrays[i] : single(tops[i - 4]);
        float ways = i < 4 ? endings[i] : pool->groups[tops[i - 4]];
        chains.burdens[i] = facts[piece].hardness + 2 * scarcity(ways) - facts[piece].vowels / 2 + (i < 4) * 0.4f;
    }
    EACH(i, field_is_full ? 4 : 8) extend_chain(&chains, chains.pieces[i], 1 << i, chains.burdens[i]);
    CHAINS("chain", chains.any);
    CHAINS("everyday_chain", chains.everyday);

    float letters_on_top[26] = {0};
    EACH(i, 4) if (tops[i] != no_card) letters_on_top[letter[tops[i]]]++;
    INPUT("letter.loose", 26, pool->cards[i] / 2);
    INPUT("letter.scarcity", 26, pool->scarcity[i]);
    INPUT("letter.chilies", 26, pool->chilies[i]);
    INPUT("loose.worst_scarcity", 1, pool->worst);
    INPUT("loose.mean_scarcity", 1, pool->mean);
    INPUT("loose.worst_everyday_scarcity", 1, pool->worst_everyday);
    INPUT("loose.mean_everyday_scarcity", 1, pool->mean_everyday);
    INPUT("loose.without_everyday_group", 1, plenty(pool->without_everyday_group));
    INPUT("letter.on_top", 26, letters_on_top[i]);

    /* How the cards to come suit the field as a whole. */
    Cards follow = 0, follow_well = 0, finish = 0, finish_everyday = 0, beside_longer = 0;
    float cards_left = count(loose), vowels = count(loose & vowel_cards);
    bool stuck = false;
    EACH(i, 4) {
        int array = arrays[i];
        follow |= any[array].follow;
        follow_well |= any[array].follow_well;
        if (length[array] == 3) finish |= any[array].follow, finish_everyday |= everyday[array].follow;
        if (length[array] > 1) {
            beside_longer |= any[array].extend;
            cards_left += length[array];
            vowels += facts[array].vowels;
            stuck |= !endings[i] && !heads.finishes[i] && !tails.finishes[i];
        }
    }
    INPUT("next.follows", 1, SHARE(follow));
    INPUT("next.follows_well", 1, SHARE(follow_well));
    INPUT("next.finishes", 1, SHARE(finish));
    INPUT("next.finishes_everyday", 1, SHARE(finish_everyday));
    INPUT("next.is_hard", 1, 2 * SHARE(hard_cards));
    INPUT("next.is_hard_and_follows_none", 1, 2 * SHARE(hard_cards & ~follow));
    INPUT("next.is_vowel", 1, 2 * SHARE(vowel_cards));
    INPUT("loose.stranded", 1, plenty(count(loose & pool->in_no_group & ~beside_longer)));

    float words_left = cards_left / 4, spare_vowels = vowels - 1.45f * words_left;
    bool in_endgame = count(loose) <= most_loose;
    Splits splits = in_endgame && !stuck ? count_splits(spots, loose) : (Splits){0, 0};
    INPUT("awaits_card", 1, hidden && tops[3] == no_card);
    INPUT("hidden", 1, count(hidden) / 44.0f);
    INPUT("few_hidden", 1, scarcity(count(hidden)));
    INPUT("few_words_left", 1, 1 / (1 + words_left));
    INPUT("spare_vowels", 1, spare_vowels / 3);
    INPUT("spare_vowels_a_word", 1, spare_vowels / (1 + words_left));
    INPUT("field_is_full", 1, field_is_full);
    INPUT("in_endgame", 1, in_endgame);
    INPUT("splits", 1, logf(1 + splits.all) / 3);
    INPUT("few_splits", 1, in_endgame / (1 + splits.all));
    INPUT("everyday_splits", 1, logf(1 + 100 * splits.mostly_everyday) / 6);
    INPUT("splits_need_rare_words", 1, logf((splits.all + 1e-9) / (splits.mostly_everyday + 1e-9)) / 4);

    input_count = written;
    return stuck || (in_endgame && !splits.all);
}

/* Each position's inputs go at the start of its row of `width` values. */
void describe_all(int size, const int (*arrays)[4], const int (*tops)[4], const Cards *hidden, float *rows,
                  int width, InSight *sights, bool *dead) {
    EACH(i, size) dead[i] = describe(arrays[i], tops[i], hidden[i], rows + (size_t)i * width, &sights[i]);
}

/* ---- Traits: the sum over the arrays, and the best that any play and any join can make ---- */

typedef struct { float of_array[32], of_play[16], of_join[16]; } Traits;

/* Each position's traits go at the end of its row. */
void pool_traits(int size, const InSight *sights, const Traits *traits, float *rows, int width) {
    EACH(i, size) {
        const InSight *sight = &sights[i];
        Traits pooled = {0};
        EACH(j, 4) EACH(n, 32) pooled.of_array[n] += traits[sight->arrays[j]].of_array[n];
        EACH(j, 16) EACH(n, 16) pooled.of_play[n] = MAX(pooled.of_play[n], traits[sight->plays[j]].of_play[n]);
        EACH(j, 12) EACH(n, 16) pooled.of_join[n] = MAX(pooled.of_join[n], traits[sight->joins[j]].of_join[n]);
        memcpy(rows + (size_t)(i + 1) * width - 64, &pooled, sizeof pooled);
    }
}

/* Carry the gradient of each position's pooled traits back to the fragments that they came from. */
void add_trait_gradients(int size, const InSight *sights, const Traits *traits, const Traits *of_pooled,
                         Traits *gradients) {
    EACH(i, size) {
        const InSight *sight = &sights[i];
        EACH(j, 4) EACH(n, 32) gradients[sight->arrays[j]].of_array[n] += of_pooled[i].of_array[n];
        EACH(n, 16) {
            int play = DEAD, joined = DEAD;
            EACH(j, 16) if (traits[sight->plays[j]].of_play[n] > traits[play].of_play[n]) play = sight->plays[j];
            EACH(j, 12) if (traits[sight->joins[j]].of_join[n] > traits[joined].of_join[n]) joined = sight->joins[j];
            gradients[play].of_play[n] += of_pooled[i].of_play[n];
            gradients[joined].of_join[n] += of_pooled[i].of_join[n];
        }
    }
    gradients[DEAD] = (Traits){0}; /* A free spot, and a move that does not fit, have no traits. */
}
