#include "count/kernel.h"

static const Kernel *const kernels[] = {&avx512_kernel, &avx2_kernel, &portable_kernel, NULL};

const Kernel *kernel_at(size_t index)
{
    return kernels[index];
}

bool kernel_is_usable(const Kernel *kernel)
{
    return kernel->runs_here != NULL && kernel->runs_here();
}

const Kernel *kernel_fastest(void)
{
    for (size_t i = 0; kernels[i] != NULL; i++) {
        if (kernel_is_usable(kernels[i]))
            return kernels[i];
    }
    return &portable_kernel;
}
