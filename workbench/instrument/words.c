#include "instrument/words.h"

#include "base/lists.h"
#include "base/tools/arena.h"

#include <string.h>

enum { BUCKETS = 1 << 14 };

static const char *const keywords[] = {
    [KEYWORD_STORAGE] = "typedef extern static auto register inline __inline __inline__ _Noreturn "
                        "_Thread_local __thread thread_local constexpr",
    [KEYWORD_QUALIFIER] = "const __const __const__ volatile __volatile __volatile__ restrict "
                          "__restrict __restrict__ _Atomic _Complex __complex__ _Nullable _Nonnull "
                          "_Null_unspecified",
    [KEYWORD_BASIC] = "void _Bool char short int long float double signed __signed __signed__ "
                      "unsigned __int128 __auto_type",
    [KEYWORD_TAG] = "struct union enum",
    [KEYWORD_TYPEOF] = "typeof __typeof __typeof__ typeof_unqual __typeof_unqual__",
    [KEYWORD_ATTRIBUTE] = "__attribute__ __attribute __declspec _Alignas alignas",
    [KEYWORD_ASM] = "asm __asm __asm__",
    [KEYWORD_SIZEOF] = "sizeof _Alignof __alignof __alignof__ alignof",
    [KEYWORD_ASSERT] = "_Static_assert static_assert",
};

static Word *buckets[BUCKETS];

bool word_is_among(const char *text, const char *list)
{
    return list_has(list, ' ', text);
}

static Keyword keyword_of(const char *text)
{
    for (Keyword keyword = KEYWORD_STORAGE; keyword <= KEYWORD_ASSERT; keyword++) {
        if (word_is_among(text, keywords[keyword]))
            return keyword;
    }
    return KEYWORD_NONE;
}

Word *word_of(const char *text, size_t length)
{
    unsigned hash = 0;

    for (size_t i = 0; i < length; i++)
        hash = hash * 31 + (unsigned char)text[i];
    Word **bucket = &buckets[hash % BUCKETS];
    for (Word *word = *bucket; word != NULL; word = word->next) {
        if (strncmp(word->text, text, length) == 0 && word->text[length] == '\0')
            return word;
    }
    Word *word = arena_take(sizeof *word);
    word->text = arena_copy(text, length);
    word->keyword = keyword_of(word->text);
    word->next = *bucket;
    return *bucket = word;
}
