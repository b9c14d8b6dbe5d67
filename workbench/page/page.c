#include "page/page.h"

#include "base/json.h"
#include "base/tools/arena.h"
#include "builder/files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_text(const char *before, const char *text, FILE *out)
{
    fputs(before, out);
    json_write((Fact){FACT_TEXT, "", text, strlen(text)}, out);
}

static void write_source(const char *comma, const char *name, const char *text, FILE *out)
{
    fputs(comma, out);
    write_text("{\"name\":", name, out);
    write_text(",\"text\":", text, out);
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
    Source *list = NULL;

    for (const Source *source = page->sources; source != NULL; source = source->next)
        list_file(&list, source->path);
    for (size_t i = 0; i < recording->entry_count; i++) {
        if (strcmp(recording->entries[i].key, "file") == 0)
            list_file(&list, fact_find(recording->entries[i], "path").text);
    }
    return list;
}

static void write_data(const Page *page, FILE *out)
{
    const char *comma = "";

    fprintf(out, "{\"isFull\":%s", page->recording.is_full ? "true" : "false");
    write_text(",\"failure\":", page->failure != NULL ? page->failure : "", out);
    fprintf(out, ",\"%s\":", page->subject.key);
    json_write(page->subject, out);
    fputs(",\"files\":[", out);
    for (const Source *file = students_files(page); file != NULL; file = file->next, comma = ",")
        write_source(comma, file->path, files_read(file->path), out);
    for (const Embedded *file = page->carried; file != NULL && file->name != NULL;
         file++, comma = ",")
        write_source(comma, file->name, file->text, out);
    fputs("],", out);
    recording_write(&page->recording, out);
    fputc('}', out);
}

/* An import map gives each module's text as a data: URL, so one file can hold them all. */
static void write_modules(FILE *out)
{
    for (const Embedded *module = script_files; module->name != NULL; module++) {
        write_text(module > script_files ? ",\n" : "", files_base_name(module->name), out);
        fputs(":\"data:text/javascript,", out);
        for (const unsigned char *at = (const void *)module->text; *at != '\0'; at++) {
            if (*at >= ' ' && *at <= '~' && strchr("\"#%<\\", *at) == NULL)
                fputc(*at, out);
            else
                fprintf(out, "%%%02X", *at);
        }
        fputc('"', out);
    }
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
    enum { HTML, COLOURS, STYLE, LICENCE }; /* as in workbench/rules.mk */
    const char *html = copy_until(page_files[HTML].text, "/*STYLE*/", out);

    fputs(page_files[COLOURS].text, out);
    fputs(page_files[STYLE].text, out);
    html = copy_until(html, "/*DATA*/", out);
    write_data(page, out);
    html = copy_until(html, "/*LICENCE*/", out);
    fputs(page_files[LICENCE].text, out);
    html = copy_until(html, "/*MODULES*/", out);
    write_modules(out);
    fputs(html, out);
}
