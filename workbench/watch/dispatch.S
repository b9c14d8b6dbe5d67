/* Watched code comes here instead of calling through a pointer. This asks watch_choose (calls.c)
 * where to go, and jumps there with every argument as the caller left it, whatever the function's
 * type. instrument.awk passes the pointer and the offset that it was loaded from. */
#if defined(__APPLE__)
#define NAME(name) _##name
#else
#define NAME(name) name
#endif

        .text
#if defined(__x86_64__)
        .globl NAME(watch_dispatch)
NAME(watch_dispatch):           /* the pointer is in r11, and the offset in r10 */
        .cfi_startproc
        subq $184, %rsp
        .cfi_adjust_cfa_offset 184
        .irp n, 0, 1, 2, 3, 4, 5, 6, 7
        movaps %xmm\n, 16*\n(%rsp)
        .endr
        movq %rdi, 128(%rsp)
        movq %rsi, 136(%rsp)
        movq %rdx, 144(%rsp)
        movq %rcx, 152(%rsp)
        movq %r8, 160(%rsp)
        movq %r9, 168(%rsp)
        movq %rax, 176(%rsp)

        movq %r11, %rsi
        movq %r10, %rdx
        movq 184(%rsp), %rcx
        call NAME(watch_choose)
        movq %rax, %r11

        .irp n, 0, 1, 2, 3, 4, 5, 6, 7
        movaps 16*\n(%rsp), %xmm\n
        .endr
        movq 128(%rsp), %rdi
        movq 136(%rsp), %rsi
        movq 144(%rsp), %rdx
        movq 152(%rsp), %rcx
        movq 160(%rsp), %r8
        movq 168(%rsp), %r9
        movq 176(%rsp), %rax
        addq $184, %rsp
        .cfi_adjust_cfa_offset -184
        jmp *%r11
        .cfi_endproc

#elif defined(__aarch64__)
        .globl NAME(watch_dispatch)
        .p2align 2
NAME(watch_dispatch):           /* the pointer is in x16, and the offset in x17 */
        stp x29, x30, [sp, #-224]!
        mov x29, sp
        stp x0, x1, [sp, #16]
        stp x2, x3, [sp, #32]
        stp x4, x5, [sp, #48]
        stp x6, x7, [sp, #64]
        str x8, [sp, #80]
        stp q0, q1, [sp, #96]
        stp q2, q3, [sp, #128]
        stp q4, q5, [sp, #160]
        stp q6, q7, [sp, #192]

        mov x1, x16
        mov x2, x17
        mov x3, x30
        bl NAME(watch_choose)
        mov x16, x0

        ldp x0, x1, [sp, #16]
        ldp x2, x3, [sp, #32]
        ldp x4, x5, [sp, #48]
        ldp x6, x7, [sp, #64]
        ldr x8, [sp, #80]
        ldp q0, q1, [sp, #96]
        ldp q2, q3, [sp, #128]
        ldp q4, q5, [sp, #160]
        ldp q6, q7, [sp, #192]
        ldp x29, x30, [sp], #224
        br x16
#endif

#if defined(__ELF__)
        .section .note.GNU-stack, "", %progbits
#endif
