/* The C library is not compiled with the checks, so its common functions are checked here. The
 * library's own calls come here too: printf's %s reaches strnlen, and sprintf reaches vsnprintf. */
#include "marks.h"

#include <stdarg.h>
#include <stdio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */

size_t __real_strlen(const char *text);
size_t __real_strnlen(const char *text, size_t most);
int __real_memcmp(const void *one, const void *other, size_t size);
char *__real_strchr(const char *text, int wanted);
char *__real_strstr(const char *text, const char *wanted);
char *__real_fgets(char *line, int size, FILE *in);
size_t __real_fread(void *items, size_t size, size_t count, FILE *in);
size_t __real_fwrite(const void *items, size_t size, size_t count, FILE *out);
int __real_vsnprintf(char *to, size_t size, const char *format, va_list values);
int __real_vfprintf(FILE *out, const char *format, va_list values);
int __real_atoi(const char *text);

void *__asan_memmove(void *to, const void *from, size_t size)
{
    marks_check_read(from, size);
    marks_check_write(to, size);
    return __builtin_memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size)
{
    return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int byte, size_t size)
{
    marks_check_write(to, size);
    return __builtin_memset(to, byte, size);
}

void *__wrap_memmove(void *to, const void *from, size_t size)
{
    return __asan_memmove(to, from, size);
}

void *__wrap_memcpy(void *to, const void *from, size_t size)
{
    return __asan_memmove(to, from, size);
}

void *__wrap_memset(void *to, int byte, size_t size)
{
    return __asan_memset(to, byte, size);
}

int __wrap_memcmp(const void *one, const void *other, size_t size)
{
    marks_check_read(one, size);
    marks_check_read(other, size);
    return __real_memcmp(one, other, size);
}

size_t __wrap_strlen(const char *text)
{
    size_t length = __real_strlen(text);

    marks_check_read(text, length + 1);
    return length;
}

size_t __wrap_strnlen(const char *text, size_t most)
{
    size_t length = __real_strnlen(text, most);

    marks_check_read(text, length < most ? length + 1 : most);
    return length;
}

int __wrap_strncmp(const char *one, const char *other, size_t most)
{
    size_t same = 0;

    while (same < most && one[same] == other[same] && one[same] != '\0')
        same++;
    marks_check_read(one, same < most ? same + 1 : most);
    marks_check_read(other, same < most ? same + 1 : most);
    return same < most ? (unsigned char)one[same] - (unsigned char)other[same] : 0;
}

int __wrap_strcmp(const char *one, const char *other)
{
    return __wrap_strncmp(one, other, SIZE_MAX);
}

char *__wrap_strchr(const char *text, int wanted)
{
    char *found = __real_strchr(text, wanted);

    marks_check_read(text, (found != NULL ? (size_t)(found - text) : __real_strlen(text)) + 1);
    return found;
}

char *__wrap_strstr(const char *text, const char *wanted)
{
    char *found = __real_strstr(text, wanted);
    size_t length = __wrap_strlen(wanted);

    marks_check_read(text,
                     found != NULL ? (size_t)(found - text) + length : __real_strlen(text) + 1);
    return found;
}

int __wrap_atoi(const char *text)
{
    marks_check_read(text, 1);
    return __real_atoi(text);
}

char *__wrap_strcpy(char *to, const char *from)
{
    return __asan_memmove(to, from, __wrap_strlen(from) + 1);
}

char *__wrap_strncpy(char *to, const char *from, size_t size)
{
    size_t length = __wrap_strnlen(from, size);

    marks_check_write(to, size);
    __builtin_memset(to + length, 0, size - length);
    return __builtin_memmove(to, from, length);
}

char *__wrap_strncat(char *to, const char *from, size_t most)
{
    size_t length = __wrap_strnlen(from, most);
    char *end = to + __wrap_strlen(to);

    marks_check_write(end, length + 1);
    __builtin_memmove(end, from, length);
    end[length] = '\0';
    return to;
}

char *__wrap_strcat(char *to, const char *from)
{
    return __wrap_strncat(to, from, __wrap_strlen(from));
}

/* The text is measured first, so that nothing is written if it would not fit. */
int __wrap_vsnprintf(char *to, size_t size, const char *format, va_list values)
{
    va_list again;

    va_copy(again, values);
    size_t needed = (size_t)__real_vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    marks_check_write(to, needed < size ? needed : size);
    return __real_vsnprintf(to, size, format, values);
}

int __wrap_vfprintf(FILE *out, const char *format, va_list values)
{
    marks_check_read(out, 1);
    marks_check_read(format, 1);
    return __real_vfprintf(out, format, values);
}

char *__wrap_fgets(char *line, int size, FILE *in)
{
    marks_check_read(in, 1);
    char *result = __real_fgets(line, size, in);

    if (result != NULL)
        marks_check_write(line, __real_strlen(line) + 1);
    return result;
}

size_t __wrap_fread(void *items, size_t size, size_t count, FILE *in)
{
    marks_check_read(in, 1);
    size_t read = __real_fread(items, size, count, in);

    marks_check_write(items, read * size);
    return read;
}

size_t __wrap_fwrite(const void *items, size_t size, size_t count, FILE *out)
{
    marks_check_read(out, 1);
    marks_check_read(items, size * count);
    return __real_fwrite(items, size, count, out);
}

/* NOLINTEND(bugprone-reserved-identifier) */
