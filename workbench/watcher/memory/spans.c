/* A treap: a search tree by address, which is also a heap by a hash, and so stays shallow. */
#include "watcher/memory/spans.h"

#include <stdint.h>

static uintptr_t start_of(const Span *span)
{
    return (uintptr_t)span->start;
}

static uint64_t rank_of(const Span *span)
{
    uint64_t hash = start_of(span) * UINT64_C(0x9E3779B97F4A7C15);

    return (hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

static Span **towards(Span *parent, const Span *span)
{
    return start_of(span) < start_of(parent) ? &parent->left : &parent->right;
}

static void split(Span *set, const Span *at, Span **lower, Span **higher)
{
    if (set == NULL) {
        *lower = *higher = NULL;
    } else if (start_of(set) < start_of(at)) {
        *lower = set;
        split(set->right, at, &set->right, higher);
    } else {
        *higher = set;
        split(set->left, at, lower, &set->left);
    }
}

static Span *merge(Span *lower, Span *higher)
{
    if (lower == NULL || higher == NULL)
        return lower != NULL ? lower : higher;
    if (rank_of(lower) > rank_of(higher)) {
        lower->right = merge(lower->right, higher);
        return lower;
    }
    higher->left = merge(lower, higher->left);
    return higher;
}

void spans_add(Span **set, Span *span)
{
    while (*set != NULL && rank_of(*set) > rank_of(span))
        set = towards(*set, span);
    split(*set, span, &span->left, &span->right);
    *set = span;
}

void spans_remove(Span **set, const Span *span)
{
    while (*set != span)
        set = towards(*set, span);
    *set = merge(span->left, span->right);
}

Span *spans_find(Span *set, const void *start, size_t size)
{
    uintptr_t first = (uintptr_t)start;
    Span *next = NULL;

    while (set != NULL) {
        if ((uintptr_t)set->start + set->size > first) {
            next = set;
            set = set->left;
        } else {
            set = set->right;
        }
    }
    return size > 0 && next != NULL && start_of(next) < first + size ? next : NULL;
}
