/* Each fact is: a uint32_t, the length of its text; its kind; its key; '\0'; its text; '\0'. */
#include "base/facts.h"

#include <string.h>

enum { FACT_HEAD = sizeof(uint32_t) + 1, ROOM_TO_CLOSE = 256 };

static const size_t no_room = SIZE_MAX;

static size_t open_with_room(Facts *facts, FactKind kind, const char *key, size_t length)
{
    size_t opened = facts->used, key_size = strlen(key) + 1;

    if (opened + FACT_HEAD + key_size + length + ROOM_TO_CLOSE > LARGEST_FACTS)
        return no_room;
    facts->bytes[opened + FACT_HEAD - 1] = (char)kind;
    memcpy(facts->bytes + opened + FACT_HEAD, key, key_size);
    facts->used += FACT_HEAD + key_size;
    return opened;
}

size_t facts_open(Facts *facts, FactKind kind, const char *key)
{
    return open_with_room(facts, kind, key, 0);
}

void facts_close(Facts *facts, size_t opened)
{
    if (opened == no_room)
        return;
    size_t text = opened + FACT_HEAD + strlen(facts->bytes + opened + FACT_HEAD) + 1;
    uint32_t length = (uint32_t)(facts->used - text);
    memcpy(facts->bytes + opened, &length, sizeof length);
    facts->bytes[facts->used++] = '\0';
}

void facts_cancel(Facts *facts, size_t opened)
{
    if (opened != no_room)
        facts->used = opened;
}

static uint64_t mix_in(uint64_t digest, uint64_t word)
{
    digest = (digest ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return digest ^ digest >> 32;
}

uint64_t facts_digest(const char *bytes, size_t length)
{
    uint64_t digest = mix_in(1, length), word;

    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        digest = mix_in(digest, word);
    }
    for (word = 0; length > 0; length--)
        word = word << 8 | (unsigned char)*bytes++;
    return mix_in(digest, word);
}

void facts_add_bytes(Facts *facts, FactKind kind, const char *key, const char *text, size_t length)
{
    size_t opened = open_with_room(facts, kind, key, length);

    if (opened == no_room)
        return;
    memcpy(facts->bytes + opened, &(uint32_t){(uint32_t)length}, sizeof(uint32_t));
    memcpy(facts->bytes + facts->used, text, length);
    facts->used += length;
    facts->bytes[facts->used++] = '\0';
}

void facts_add(Facts *facts, FactKind kind, const char *key, const char *text)
{
    facts_add_bytes(facts, kind, key, text, strlen(text));
}

void facts_add_name(Facts *facts, const char *key, const char *name)
{
    if (name != NULL)
        facts_add(facts, FACT_NAME, key, name);
}

void facts_add_number(Facts *facts, const char *key, long long number)
{
    char digits[24], *end = digits + sizeof digits, *first = end;
    unsigned long long rest =
        number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;

    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        *--first = '-';
    facts_add_bytes(facts, FACT_PLAIN, key, first, (size_t)(end - first));
}

void facts_add_flag(Facts *facts, const char *key, bool value)
{
    facts_add(facts, FACT_PLAIN, key, value ? "true" : "false");
}

void facts_add_numbers(Facts *facts, const char *key, const int *numbers, int count)
{
    size_t list = facts_open(facts, FACT_LIST, key);

    for (int i = 0; i < count; i++)
        facts_add_number(facts, "", numbers[i]);
    facts_close(facts, list);
}

void facts_add_all(Facts *facts, Fact group)
{
    for (Fact each; (each = fact_next(&group)).kind != FACT_NONE;)
        facts_add_bytes(facts, each.kind, each.key, each.text, each.length);
}

Facts *facts_clear(Facts *facts)
{
    facts->used = 0;
    return facts;
}

Fact facts_all(const Facts *facts, const char *key)
{
    return (Fact){FACT_GROUP, key, facts->bytes, facts->used};
}

Fact fact_next(Fact *group)
{
    const Fact none = {FACT_NONE, "", "", 0};
    uint32_t length;

    if (group->length <= FACT_HEAD)
        return none;
    const char *key = group->text + FACT_HEAD, *end = group->text + group->length;
    const char *key_end = memchr(key, '\0', (size_t)(end - key));
    memcpy(&length, group->text, sizeof length);
    if (key_end == NULL || length >= (size_t)(end - key_end - 1))
        return none;
    group->text = key_end + 1 + length + 1;
    group->length = (size_t)(end - group->text);
    return (Fact){(FactKind)key[-1], key, key_end + 1, length};
}

Fact fact_find(Fact group, const char *key)
{
    Fact fact;

    do
        fact = fact_next(&group);
    while (fact.kind != FACT_NONE && strcmp(fact.key, key) != 0);
    return fact;
}

bool fact_has(Fact group, const char *key)
{
    return fact_find(group, key).kind != FACT_NONE;
}
