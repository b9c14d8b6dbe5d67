/* Thirty-two boards at a time. With EMULATE_AVX512 the tests stand in for the instructions, so that
 * they can run this kernel on any processor. */
#include "count/plan.h"

#if defined(EMULATE_AVX512) || (defined(__x86_64__) && defined(__GNUC__))

#if defined(EMULATE_AVX512)
#include "../../tests/extras/emulated_avx512.h"
#define IN_KERNEL
#else
#include <immintrin.h>
/* These versions have a switch of their own for 512-bit registers, which zig cc turns off. */
#if __clang_major__ >= 18 && __clang_major__ <= 21 && !defined(__apple_build_version__)
#define WIDE ",evex512"
#else
#define WIDE ""
#endif
#define IN_KERNEL __attribute__((target("avx512bw,avx512vbmi2,avx512bitalg,popcnt" WIDE)))
#define PROCESSOR_HAS(feature) __builtin_cpu_supports(feature)
/* Or the compiler would expand straight from memory, which is slow on AMD's processors. */
#define KEEP_IN_A_REGISTER(vector) __asm__("" : "+v"(vector))
#endif

#include <string.h>

#define INLINE IN_KERNEL __attribute__((always_inline)) static inline

enum { LANES = 32 };
typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef Lanes Table, Column;
typedef uint32_t Choice;

INLINE Table table_of(const uint16_t *entries)
{
    Table table = {0};

    memcpy(&table, entries, MOST_ROWS * sizeof *entries);
    return table;
}

INLINE Column lowest(Lanes a)
{
    return (Column)_mm512_popcnt_epi16((__m512i)(~a & (a - 1)));
}

INLINE Lanes look_up(const Table *table, Column column)
{
    return (Lanes)_mm512_permutexvar_epi16((__m512i)column, (__m512i)*table);
}

INLINE Lanes smaller(Lanes a, Lanes b)
{
    return (Lanes)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

INLINE Choice empty(Lanes a)
{
    return _mm512_testn_epi16_mask((__m512i)a, (__m512i)a);
}

INLINE Choice occupied(Lanes a)
{
    return _mm512_test_epi16_mask((__m512i)a, (__m512i)a);
}

INLINE Lanes narrowed(Lanes a, Lanes to, Lanes alive)
{
    __m512i kept = _mm512_mask_mov_epi16((__m512i)a, occupied(to), (__m512i)(a & to));

    return (Lanes)_mm512_maskz_mov_epi16(occupied(alive), kept);
}

INLINE size_t chosen(Choice choice)
{
    return (size_t)__builtin_popcount(choice);
}

/* Packing in a register is fast everywhere. Packing straight to memory is slow on AMD's Zen 4. */
INLINE void pack(uint16_t *to, Lanes a, Choice choice)
{
    _mm512_storeu_si512(to, _mm512_mask_compress_epi16((__m512i)a, choice, (__m512i)a));
}

INLINE Lanes refill(Lanes a, const uint16_t *from, Choice choice)
{
    __m512i fresh = _mm512_loadu_si512(from);

    KEEP_IN_A_REGISTER(fresh);
    return (Lanes)_mm512_mask_expand_epi16((__m512i)a, choice, fresh);
}

#include "count/lane_search.h"

static bool runs_here(void)
{
    return PROCESSOR_HAS("avx512f");
}

/* The first processors with AVX-512 cannot pack lanes of 16 bits, so they count with AVX2. */
static uint64_t count(const Remainder *remainder)
{
    if (PROCESSOR_HAS("avx512bw") && PROCESSOR_HAS("avx512vbmi2") && PROCESSOR_HAS("avx512bitalg"))
        return plan_and_count(remainder, search);
    return avx2_kernel.count(remainder);
}

const Kernel avx512_kernel = {.name = "avx512", .runs_here = runs_here, .count = count};

#else
const Kernel avx512_kernel = {.name = "avx512"};
#endif
