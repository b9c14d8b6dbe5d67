/* Sixteen boards at a time. AVX2 can only shuffle bytes within each half of a vector, so tables are
 * split into low and high bytes, and each half is packed by itself. */
#include "count/plan.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <pthread.h>

#define IN_KERNEL __attribute__((target("avx2,popcnt")))
#define INLINE IN_KERNEL __attribute__((always_inline)) static inline

enum { LANES = 16, HALF = 8, NO_BYTE = 0x80 };
typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));

/* Multiplying a single bit by this puts a different number in the top four bits for each column. */
enum { DE_BRUIJN = 0x09AF };

typedef struct Table {
    __m256i low, high;
} Table;

typedef Table Column; /* the two shuffles that fetch its bytes */

typedef struct Choice {
    __m256i shuffle;
    Lanes is_empty;
    size_t in_first_half, count;
} Choice;

/* For each set of empty lanes in a half: the shuffle that closes the gaps, and one that fills them.
 */
static _Alignas(16) uint16_t packings[1 << HALF][HALF], fillings[1 << HALF][HALF];

static void work_out_shuffles(void)
{
    for (int gaps = 0; gaps < 1 << HALF; gaps++) {
        for (int lane = 0, packed = 0; lane < HALF; lane++) {
            bool is_gap = gaps >> lane & 1;
            fillings[gaps][lane] =
                (uint16_t)(is_gap ? 0x0100 + 0x0202 * (lane - packed) : 0x0101 * NO_BYTE);
            if (!is_gap)
                packings[gaps][packed++] = (uint16_t)(0x0100 + 0x0202 * lane);
        }
    }
}

INLINE __m256i halves(const uint16_t *first, const uint16_t *second)
{
    return _mm256_set_m128i(_mm_loadu_si128((const __m128i *)second),
                            _mm_loadu_si128((const __m128i *)first));
}

INLINE Table table_of(const uint16_t *entries)
{
    uint8_t low[16] = {0}, high[16] = {0};

    for (int column = 0; column < MOST_ROWS; column++) {
        int place = (uint16_t)(DE_BRUIJN << column) >> 12;
        low[place] = (uint8_t)entries[column];
        high[place] = (uint8_t)(entries[column] >> 8);
    }
    return (Table){_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)low)),
                   _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)high))};
}

INLINE Column lowest(Lanes a)
{
    Lanes place = (a & -a) * DE_BRUIJN >> 12;

    return (Column){(__m256i)(place | NO_BYTE << 8), (__m256i)(place << 8 | NO_BYTE)};
}

INLINE Lanes look_up(const Table *table, Column column)
{
    return (Lanes)(_mm256_shuffle_epi8(table->low, column.low) |
                   _mm256_shuffle_epi8(table->high, column.high));
}

INLINE Lanes smaller(Lanes a, Lanes b)
{
    return (Lanes)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

INLINE Lanes narrowed(Lanes a, Lanes to, Lanes alive)
{
    return a & (to | (Lanes)(to == 0)) & ~(Lanes)(alive == 0);
}

/* The empty lanes, with one of the two kinds of shuffle for them. */
INLINE Choice gaps_in(Lanes a, uint16_t (*shuffles)[HALF])
{
    Lanes is_empty = (Lanes)(a == 0);
    unsigned gaps = (unsigned)_mm256_movemask_epi8(
        _mm256_packs_epi16((__m256i)is_empty, _mm256_setzero_si256()));

    return (Choice){halves(shuffles[gaps & 0xFF], shuffles[gaps >> 16]), is_empty,
                    (size_t)__builtin_popcount(gaps & 0xFF), (size_t)__builtin_popcount(gaps)};
}

INLINE Choice empty(Lanes a)
{
    return gaps_in(a, fillings);
}

INLINE Choice occupied(Lanes a)
{
    Choice gaps = gaps_in(a, packings);

    return (Choice){gaps.shuffle, gaps.is_empty, HALF - gaps.in_first_half, LANES - gaps.count};
}

INLINE size_t chosen(Choice choice)
{
    return choice.count;
}

INLINE void pack(uint16_t *to, Lanes a, Choice choice)
{
    __m256i packed = _mm256_shuffle_epi8((__m256i)a, choice.shuffle);

    _mm_storeu_si128((__m128i *)to, _mm256_castsi256_si128(packed));
    _mm_storeu_si128((__m128i *)(to + choice.in_first_half), _mm256_extracti128_si256(packed, 1));
}

INLINE Lanes refill(Lanes a, const uint16_t *from, Choice choice)
{
    Lanes fresh =
        (Lanes)_mm256_shuffle_epi8(halves(from, from + choice.in_first_half), choice.shuffle);

    return (a & ~choice.is_empty) | fresh;
}

#include "count/lane_search.h"

static bool runs_here(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

static uint64_t count(const Remainder *remainder)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, work_out_shuffles);
    return plan_and_count(remainder, search);
}

const Kernel avx2_kernel = {.name = "avx2", .runs_here = runs_here, .count = count};

#else
const Kernel avx2_kernel = {.name = "avx2"};
#endif
