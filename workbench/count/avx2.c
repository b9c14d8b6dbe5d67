/* Eight boards at a time. */
#include "count/kernel.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <pthread.h>

#define IN_KERNEL __attribute__((target("avx2,popcnt")))

enum { LANES = 8 };
typedef uint32_t Lanes __attribute__((vector_size(4 * LANES)));

/* AVX2 cannot pack lanes, but it can reorder them. This is the order that packs each choice,
 * which is held as the set of lanes to leave out. */
typedef unsigned Choice;
static Lanes packing_orders[1 << LANES];

static void work_out_packing_orders(void)
{
    for (Choice left_out = 0; left_out < 1 << LANES; left_out++) {
        for (unsigned lane = 0, place = 0; lane < LANES; lane++) {
            if ((left_out >> lane & 1) == 0)
                packing_orders[left_out][place++] = lane;
        }
    }
}

IN_KERNEL static inline Lanes larger(Lanes a, Lanes b)
{
    return (Lanes)_mm256_max_epu32((__m256i)a, (__m256i)b);
}

IN_KERNEL static inline Lanes if_equal(Lanes a, Lanes b)
{
    return (Lanes)(a == b);
}

IN_KERNEL static inline Choice nonzero(Lanes a)
{
    return (Choice)_mm256_movemask_ps((__m256)(a == 0));
}

IN_KERNEL static inline size_t chosen(Choice left_out)
{
    return LANES - (size_t)__builtin_popcount(left_out);
}

IN_KERNEL static inline void pack(uint32_t *to, Lanes a, Choice left_out)
{
    __m256i order = (__m256i)packing_orders[left_out];
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32((__m256i)a, order));
}

#include "count/block_search.h"

static bool runs_here(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

static uint64_t prepare_and_count(const Remainder *remainder)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, work_out_packing_orders);
    return count(remainder);
}

const Kernel avx2_kernel = {.name = "avx2", .runs_here = runs_here, .count = prepare_and_count};

#else
const Kernel avx2_kernel = {.name = "avx2"};
#endif
