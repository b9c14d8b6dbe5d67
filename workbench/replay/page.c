#include "replay/page.h"

#include "views/json.h"

#include <string.h>

static void write_source(const Embedded *file, FILE *out)
{
    fputs("{\"name\":", out);
    json_write_string(file->name, out);
    fputs(",\"text\":", out);
    json_write_bytes(file->text, file->length, out);
    fputc('}', out);
}

static void write_data(const Recording *recording, FILE *out)
{
    fprintf(out, "{\"engine\":\"%s\",\"size\":%d,\"all\":%s,\"classes\":[", recording->engine,
            recording->size, recording->all ? "true" : "false");
    for (int object = 0; object <= recording->size; object++) {
        const char *name = recording->class_names[object];
        fputs(object > 0 ? "," : "", out);
        json_write_string(name != NULL ? name : "", out);
    }
    fputs("],\"student\":", out);
    if (recording->students_file != NULL)
        write_source(recording->students_file, out);
    else
        fputs("null", out);
    fputs(",\"lesson\":[", out);
    for (const Embedded *file = lesson_files; file->name != NULL; file++) {
        fputs(file > lesson_files ? "," : "", out);
        write_source(file, out);
    }
    fputs("],\"codes\":[", out);
    for (size_t i = 0; i < recording->length; i++)
        fprintf(out, i == 0 ? "%d" : i % 64 == 0 ? ",\n%d" : ",%d", recording->codes[i]);
    fputs("]}", out);
}

/* Copies the template up to `marker`, and returns what follows it. */
static const char *copy_until(const char *html, const char *marker, FILE *out)
{
    const char *found = strstr(html, marker);

    fwrite(html, 1, (size_t)(found - html), out);
    return found + strlen(marker);
}

void page_write(const Recording *recording, FILE *out)
{
    const char *html = copy_until(page_files[0].text, "/*STYLE*/", out);

    fputs(page_files[1].text, out);
    html = copy_until(html, "/*DATA*/", out);
    write_data(recording, out);
    html = copy_until(html, "/*SCRIPT*/", out);
    fputs(page_files[2].text, out);
    fputs(html, out);
}
