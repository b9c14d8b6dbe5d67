/* AVX-512 for any processor: SIMDe, and three instructions that Debian's SIMDe lacks. The variable
 * LACKING may name a feature that the emulated processor does not have. */
#ifndef TESTS_EMULATED_AVX512_H
#define TESTS_EMULATED_AVX512_H

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <stdlib.h>
#include <string.h>

#define PROCESSOR_HAS(feature)                                                                     \
    (getenv("LACKING") == NULL || strcmp(getenv("LACKING"), feature) != 0)
#define KEEP_IN_A_REGISTER(vector) (void)(vector)

/* Compresses the chosen lanes of `from` into the first of `into`, or expands the first into them.
 */
static inline __m512i move_lanes(__m512i into, uint32_t choice, __m512i from, int expands)
{
    uint16_t result[32], source[32];

    if (!PROCESSOR_HAS("avx512vbmi2"))
        abort();
    memcpy(result, &into, sizeof result);
    memcpy(source, &from, sizeof source);
    for (int lane = 0, packed = 0; lane < 32; lane++) {
        if (choice >> lane & 1) {
            result[expands ? lane : packed] = source[expands ? packed : lane];
            packed++;
        }
    }
    memcpy(&into, result, sizeof result);
    return into;
}

#undef _mm512_mask_compress_epi16
#undef _mm512_mask_expand_epi16
#undef _mm512_testn_epi16_mask
#define _mm512_mask_compress_epi16(into, choice, from) move_lanes(into, choice, from, 0)
#define _mm512_mask_expand_epi16(into, choice, from) move_lanes(into, choice, from, 1)
#define _mm512_testn_epi16_mask(a, b) (~_mm512_test_epi16_mask(a, b))

#endif
