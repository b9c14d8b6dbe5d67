#include "page/page.h"

#include "base/json.h"
#include "base/tools/arena.h"
#include "builder/files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_source(const Embedded *file, const char *comma, FILE *out)
{
    fprintf(out, "%s{\"name\":", comma);
    json_write_string(file->name, out);
    fputs(",\"text\":", out);
    json_write_bytes(file->text, file->length, out);
    fputc('}', out);
}

/* A file that cannot be read is left out. It may be one that a #line only speaks of. */
static void list_file(Source **list, const char *path)
{
    struct stat status;

    for (; *list != NULL; list = &(*list)->next) {
        if (strcmp((*list)->path, path) == 0)
            return;
    }
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || access(path, R_OK) != 0)
        return;
    *list = arena_take(sizeof **list);
    (*list)->path = path;
}

static Source *students_files(const Page *page)
{
    const Recording *recording = &page->recording;
    const Source *source = page->program != NULL ? page->program->sources : NULL;
    Source *list = NULL;

    for (; source != NULL; source = source->next)
        list_file(&list, source->path);
    for (size_t i = 0; i < recording->entry_count; i++) {
        if (strcmp(recording->entries[i].key, "file") == 0)
            list_file(&list, fact_find(recording->entries[i], "path").text);
    }
    return list;
}

static void write_files(const Page *page, FILE *out)
{
    const char *comma = "";

    fputs("\"files\":[", out);
    for (const Source *file = students_files(page); file != NULL; file = file->next) {
        const char *text = files_read(file->path);
        write_source(&(Embedded){file->path, text, strlen(text)}, comma, out);
        comma = ",";
    }
    for (const Embedded *file = lesson_files; page->program == NULL && file->name != NULL; file++) {
        write_source(file, comma, out);
        comma = ",";
    }
    fputs("],", out);
}

static void write_program(const Program *program, FILE *out)
{
    fputs("\"program\":{\"sources\":[", out);
    for (const Source *source = program->sources; source != NULL; source = source->next) {
        json_write_string(source->path, out);
        fputs(source->next != NULL ? "," : "", out);
    }
    fputs("],\"arguments\":[", out);
    for (char **word = program->arguments; *word != NULL; word++) {
        json_write_string(*word, out);
        fputs(word[1] != NULL ? "," : "", out);
    }
    fputs("]},", out);
}

static void write_chain(const Page *page, FILE *out)
{
    fprintf(out,
            "\"chain\":{\"engine\":\"%s\",\"size\":%d,\"all\":%s,\"classFiles\":", page->engine,
            page->size, page->all ? "true" : "false");
    json_write_string(page->class_files != NULL ? page->class_files : "", out);
    fputs("},", out);
}

static void write_data(const Page *page, FILE *out)
{
    fprintf(out, "{\"isFull\":%s,\"failure\":", page->recording.is_full ? "true" : "false");
    json_write_string(page->failure != NULL ? page->failure : "", out);
    fputc(',', out);
    if (page->program != NULL)
        write_program(page->program, out);
    else
        write_chain(page, out);
    write_files(page, out);
    recording_write(&page->recording, out);
    fputc('}', out);
}

/* Copies the template up to `marker`, and returns what follows it. */
static const char *copy_until(const char *html, const char *marker, FILE *out)
{
    const char *found = strstr(html, marker);

    fwrite(html, 1, (size_t)(found - html), out);
    return found + strlen(marker);
}

bool page_is_in(const char *path)
{
    char start[sizeof "<!DOCTYPE html>"] = "";
    FILE *file = fopen(path, "rb");

    if (file == NULL)
        return false;
    size_t length = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    return length == sizeof start - 1 && memcmp(start, page_files[0].text, length) == 0;
}

void page_write(const Page *page, FILE *out)
{
    const char *html = copy_until(page_files[0].text, "/*STYLE*/", out);

    fputs(page_files[1].text, out);
    html = copy_until(html, "/*DATA*/", out);
    write_data(page, out);
    html = copy_until(html, "/*SCRIPT*/", out);
    fputs(page_files[2].text, out);
    fputs(html, out);
}
