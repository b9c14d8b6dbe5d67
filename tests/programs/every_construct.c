/* C in its odd corners. It prints the same watched and plain, and counts its own messages. */
#include <assert.h>
#include <complex.h>
#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int messages;
#define HEARD(value) (messages++, (value))

typedef int (*Unary)(int);
typedef int number;
typedef float Four __attribute__((vector_size(16)));

static int twice(int n)
{
    return 2 * n;
}
static int heard_twice(int n)
{
    return HEARD(2 * n);
}
static Unary choose(int which)
{
    return which ? heard_twice : abs;
}
static int (*heard_choose(int which))(int)
{
    return HEARD(choose(which));
}

/* The order of arguments and operands is the compiler's own choice. */
static int turn;
static int next_turn(int weight)
{
    return HEARD(weight * ++turn);
}
static int slots[8], at;
static int move_on(void)
{
    return at++, 7;
}

static void order(void)
{
    Unary f = next_turn;
    printf("%d %d %d\n", f(1), f(10), f(100));
    printf("%d\n", f(1) - f(2) * f(3));
    slots[at] = move_on();
    slots[at] += move_on();
    printf("%d %d %d\n", slots[0], slots[1], slots[2]);
}

static int same_function(int n)
{
    return n + 1;
}

static void calls(void)
{
    Unary table[2] = {heard_twice, abs}, held = same_function;
    struct {
        Unary slot;
    } anonymous = {heard_twice}, *pointer = &anonymous;
    int (*(*picker)(int))(int) = heard_choose;

    printf("%d %d %d\n", (*twice)(1), (twice)(2), (&twice)(3));
    printf("%d %d %d\n", table[0](4), table[1](-5), (**table)(6));
    printf("%d %d\n", choose(1)(7), picker(1)(8));
    printf("%d %d\n", pointer->slot(9), (*anonymous.slot)(10));
    printf("%d\n", HEARD(same_function(held(abs(-1)))));
    printf("%d\n", _Generic(1, int : twice, default : same_function)(11));
    printf("%zu\n", sizeof(table[0](12)));
}

/* Names that hide one another. */
static int size(int size)
{
    return size;
}
static number hides(number number)
{
    {
        typedef char number;
        number c = 1;
        (void)c;
    }
    return number;
}
int write(int n)
{
    return n;
}
int read = 3;
static const char *my_name(void)
{
    return __func__;
}

int old_style(a, b, c)
char *b;
float c;
{
    return a + *b + (int)c;
}

static inline int never_used(void)
{
    extern int not_anywhere(void);
    return not_anywhere();
}
inline int inline_only(int n)
{
    return n + 1;
}
extern inline int inline_only(int n);

static int sum(int count, ...)
{
    va_list list;
    int total = 0;
    va_start(list, count);
    while (count-- > 0)
        total += va_arg(list, int);
    va_end(list);
    return total;
}

struct Point {
    int x, y;
};
struct Odd {
    unsigned low : 3, : 2;
    int signed_bits : 4;
    union {
        int whole;
        char bytes[4];
    };
    struct {
        int inner;
    };
    const int fixed;
    _Atomic int shared;
    Four vector;
    enum { RED, GREEN } colour;
    int cube[2][2][2];
    char rest[];
};
struct __attribute__((packed)) Packed {
    char c;
    double d;
    int list[2];
};

static struct Point flipped(register struct Point p)
{
    return (struct Point){p.y, p.x};
}
static struct Point *kept(struct Point *p)
{
    return p;
}
static void nothing(void)
{
}
static void passes_nothing(void)
{
    return nothing();
}
static double complex turned(double complex z)
{
    return z * I;
}
static _Bool as_bool(const void *p)
{
    return p;
}
static char narrow(int n)
{
    return n;
}

static void data(int n)
{
    static struct Odd odd = {.fixed = 1};
    struct Packed packed = {0};
    struct Local {
        struct Point corners[2];
    } local = {{[1] = {.y = 5}}};
    struct Point *literal = kept(&(struct Point){8, 9});
    int matrix[n][n], (*row)[n] = matrix;
    register int quick = 2;

    odd.low = 9, odd.signed_bits = -3, odd.whole = 4, odd.inner++, odd.shared++;
    odd.vector[1] = 2, odd.cube[1][1][1] = GREEN;
    packed.d = 1.5, packed.list[1] += 2;
    row[1][1] = quick++;
    local.corners[0] = flipped(local.corners[1]);
    passes_nothing();
    printf("%d %d %d %d %d %g %g %d\n", odd.low, odd.signed_bits, odd.whole, odd.inner, odd.shared,
           odd.vector[1], packed.d, packed.list[1]);
    printf("%d %d %d %zu\n", local.corners[0].x, literal->y, matrix[1][1],
           offsetof(struct Odd, inner));
    printf("%g %d %d\n", cimag(turned(2)), as_bool(&odd), narrow(0x141));
}

static void say_goodbye(int *n)
{
    printf("goodbye %d\n", *n);
}

static int flow(int n)
{
    __label__ done;
    static void *const targets[] = {&&again, &&done};
    int guard __attribute__((cleanup(say_goodbye))) = n, total = 0;
    _Static_assert(sizeof(int) > 1 && sizeof(long) > 1, "over two lines");

    switch (n % 3) {
        int unreached;
    case 0:
        do {
            total++;
            __attribute__((fallthrough));
        case 1 ... 2:
            unreached = 1;
            total += unreached;
        } while (--n > 0);
    }
again:
    if (total > 20)
        if (n)
            total--;
        else
            total++;
    for (struct Point p = {0, 2}; p.x < p.y; p.x++)
        continue;
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++)
        total += ({
            int inner = twice(i);
            inner ?: 5;
        });
    for (;;)
        if (total++ > 3 || total > 4)
            break;
    __asm__ volatile("");
    goto *targets[total > 25];
done:
    assert(total > 0);
    return total;
}

static jmp_buf way_out;
static int throws(int n)
{
    messages++;
    if (n == 0)
        longjmp(way_out, 1);
    Unary f = throws;
    return f(n - 1);
}
static int compares(const void *a, const void *b)
{
    return HEARD(*(const int *)a - *(const int *)b);
}
__attribute__((constructor)) static void early(void)
{
    puts("early");
}

int main(void)
{
    int list[] = {3, 1, 2};
    Unary volatile thrower = throws;
    void (*release)(void *) = free;

    order();
    calls();
    data(2);
    printf("%d %d %d %s\n", size(1), hides(2), write(read), my_name());
    printf("%d %d %d %d\n", old_style(1, "a", 2.5), inline_only(1), sum(2, 3, 4), flow(4));
    if (setjmp(way_out) == 0)
        thrower(2);
    qsort(list, 3, sizeof *list, compares);
    release(strdup("x"));
    errno = 77;
    choose(1)(0);
    printf("errno %d\n", errno);
    printf("messages %d\n", messages);
}
