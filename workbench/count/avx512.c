/* Sixteen boards at a time. With EMULATE_AVX512, SIMDe stands in for the instructions, so that the
 * tests can run this kernel on any processor. */
#include "count/kernel.h"

#if defined(EMULATE_AVX512) || (defined(__x86_64__) && defined(__GNUC__))

#if defined(EMULATE_AVX512)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define IN_KERNEL
#define PROCESSOR_HAS_IT true
#else
#include <immintrin.h>
#define IN_KERNEL __attribute__((target("avx512f,popcnt")))
#define PROCESSOR_HAS_IT __builtin_cpu_supports("avx512f")
#endif

enum { LANES = 16 };
typedef uint32_t Lanes __attribute__((vector_size(4 * LANES)));
typedef uint16_t Choice;

IN_KERNEL static inline Lanes larger(Lanes a, Lanes b)
{
    return (Lanes)_mm512_max_epu32((__m512i)a, (__m512i)b);
}

IN_KERNEL static inline Lanes if_equal(Lanes a, Lanes b)
{
    return (Lanes)(a == b);
}

IN_KERNEL static inline Choice nonzero(Lanes a)
{
    return _mm512_test_epi32_mask((__m512i)a, (__m512i)a);
}

IN_KERNEL static inline size_t chosen(Choice choice)
{
    return (size_t)__builtin_popcount(choice);
}

/* Packing in a register is fast everywhere. Packing straight to memory is slow on AMD's Zen 4. */
IN_KERNEL static inline void pack(uint32_t *to, Lanes a, Choice choice)
{
    _mm512_storeu_si512(to, _mm512_mask_compress_epi32((__m512i)a, choice, (__m512i)a));
}

#include "count/block_search.h"

static bool runs_here(void)
{
    return PROCESSOR_HAS_IT;
}

const Kernel avx512_kernel = {.name = "avx512", .runs_here = runs_here, .count = count};

#else
const Kernel avx512_kernel = {.name = "avx512"};
#endif
