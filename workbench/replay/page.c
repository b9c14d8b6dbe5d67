#include "replay/page.h"

#include "builder/files.h"
#include "views/json.h"

#include <string.h>
#include <unistd.h>

static void write_source(const Embedded *file, FILE *out)
{
    fputs("{\"name\":", out);
    json_write_string(file->name, out);
    fputs(",\"text\":", out);
    json_write_bytes(file->text, file->length, out);
    fputc('}', out);
}

static bool is_first_in_its_file(const Function *function)
{
    for (int i = 0; i < function->index; i++) {
        if (strcmp(code_function_at(i)->file, function->file) == 0)
            return false;
    }
    return true;
}

/* A file that cannot be read is left out. It may be one that a #line only speaks of. */
static void write_students_files(FILE *out)
{
    const Function *function;
    const char *comma = "";

    for (int i = 0; (function = code_function_at(i)) != NULL; i++) {
        if (!code_is_students(function) || !is_first_in_its_file(function) ||
            access(function->file, R_OK) != 0)
            continue;
        const char *text = files_read(function->file);
        fputs(comma, out);
        write_source(&(Embedded){function->file, text, strlen(text)}, out);
        comma = ",";
    }
}

static void write_code(const Recording *recording, FILE *out)
{
    const Function *function;

    fputs(",\"classFiles\":", out);
    json_write_string(recording->class_files != NULL ? recording->class_files : "", out);
    fputs(",\"students\":[", out);
    write_students_files(out);
    fputs("],\"lesson\":[", out);
    for (const Embedded *file = lesson_files; file->name != NULL; file++) {
        fputs(file > lesson_files ? "," : "", out);
        write_source(file, out);
    }
    fputs("],\"functions\":[", out);
    for (int i = 0; (function = code_function_at(i)) != NULL; i++) {
        fputs(i > 0 ? ",{\"name\":" : "{\"name\":", out);
        json_write_string(function->name, out);
        fputs(",\"file\":", out);
        json_write_string(function->file, out);
        fprintf(out, ",\"isStudents\":%s,\"first\":%d,\"last\":%d}",
                code_is_students(function) ? "true" : "false", function->first_line,
                function->last_line);
    }
    fputc(']', out);
}

static void write_failure(const Outcome *outcome, FILE *out)
{
    Place place = outcome->stop.place;

    if (outcome->fault.kind == FAULT_NONE) {
        fputs(",\"failure\":null", out);
        return;
    }
    fputs(",\"failure\":{\"text\":", out);
    json_write_string(outcome->fault.text, out);
    fprintf(out, ",\"routine\":%d,\"line\":%d}", recording_function(place.function), place.line);
}

static void write_events(const Recording *recording, FILE *out)
{
    fputs(",\"names\":[", out);
    for (size_t i = 0; i < recording->name_count; i++) {
        fputs(i > 0 ? "," : "", out);
        json_write_string(recording->names[i], out);
    }
    fputs("],\"tables\":", out);
    pool_write(&recording->tables, TABLE_WIDTH, out);
    fputs(",\"sends\":", out);
    pool_write(&recording->sends, SEND_WIDTH, out);
    fputs(",\"trails\":", out);
    pool_write(&recording->trails, TRAIL_WIDTH, out);
    fputs(",\"codes\":[", out);
    for (size_t i = 0; i < recording->length; i++)
        fprintf(out, i == 0 ? "%d" : i % 64 == 0 ? ",\n%d" : ",%d", recording->codes[i]);
    fputc(']', out);
}

static void write_data(const Recording *recording, FILE *out)
{
    fprintf(out, "{\"engine\":\"%s\",\"size\":%d,\"all\":%s", recording->engine, recording->size,
            recording->all ? "true" : "false");
    write_code(recording, out);
    write_failure(recording->outcome, out);
    write_events(recording, out);
    fputc('}', out);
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
