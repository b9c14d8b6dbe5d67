/* A kernel counts the ways to finish a partly filled board. All kernels run the search in
 * lane_search.h, and differ only in how many boards they handle with one instruction. */
#ifndef COUNT_KERNEL_H
#define COUNT_KERNEL_H

#include "queens/engines/engine.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What is left to do: the empty rows. Bit c stands for column c. */
typedef struct Remainder {
    int size;
    int row_count;
    int rows[LARGEST_COUNT];
    uint32_t open[LARGEST_COUNT]; /* in each of them, the squares that no queen attacks */
    uint32_t free_columns;
} Remainder;

typedef struct Kernel {
    const char *name;
    bool (*runs_here)(void); /* NULL if the kernel is for another kind of processor */
    uint64_t (*count)(const Remainder *remainder);
} Kernel;

extern const Kernel avx512_kernel, avx2_kernel, portable_kernel;

/* Fastest first, and NULL after the last. */
const Kernel *kernel_at(size_t index);

bool kernel_is_usable(const Kernel *kernel);
const Kernel *kernel_fastest(void);

#endif
