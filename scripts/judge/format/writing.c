/* Lays a value out on lines. */
#include "kinds/kind.h"

typedef struct {
    const Value *value;
    int64_t *next; /* for each field, how many of its heads have been written */
    Bytes text;
    size_t room;
    bool has_line; /* the present line has a word or an empty list on it */
    List *cases;   /* if it is not NULL, it takes the text of each case */
} Writer;

static void make_room(Writer *writer, size_t more)
{
    if (writer->text.size + more >= writer->room) {
        writer->room = 2 * (writer->text.size + more);
        writer->text.at = resized(writer->text.at, writer->room);
    }
}

static void add_byte(Writer *writer, char byte)
{
    make_room(writer, 1);
    writer->text.at[writer->text.size] = byte;
    writer->text.size++;
}

static void end_line(Writer *writer)
{
    if (writer->has_line)
        add_byte(writer, '\n');
    writer->has_line = false;
}

static void write_word(Writer *writer, const Field *field, int64_t head)
{
    enum { LONGEST_NUMBER = 24 };
    const size_t length = is_list(field) ? (size_t)head : 0;
    writer->has_line = true;
    if (is_list(field) && length == 0)
        return;
    const int64_t *letters = NULL;
    if (is_list(field)) {
        letters = column_of(writer->value, field + 1)->at + writer->next[field->id + 1];
        writer->next[field->id + 1] += head;
    }
    if (writer->text.size > 0 && writer->text.at[writer->text.size - 1] != '\n')
        add_byte(writer, ' ');
    make_room(writer, length + LONGEST_NUMBER + (has_head(field) ? 0 : strlen(field->name)));
    writer->text.size +=
        kind_of_field(field)->write(field, head, letters, writer->text.at + writer->text.size);
}

static void take_case(Writer *writer)
{
    end_line(writer);
    make_room(writer, 1);
    add(writer->cases, copy_of(writer->text.at, writer->text.size - (writer->text.size > 0)));
    writer->text.size = 0;
}

static void write_field(Writer *writer, const Field *field)
{
    int64_t head = 0;
    if (has_head(field)) {
        head = column_of(writer->value, field)->at[writer->next[field->id]];
        writer->next[field->id]++;
    }
    if (field->kind == LINE_BREAK) {
        end_line(writer);
        return;
    }
    if (field->kind != GROUP && field->kind != CHOICE) {
        write_word(writer, field, head);
        return;
    }
    const Format *const format = writer->value->format;
    const bool takes_cases = writer->cases && field == (format->cases ? format->cases : format->at);
    if (takes_cases) {
        writer->text.size = 0;
        writer->has_line = false;
    }
    if (field->kind == GROUP && head == 0)
        writer->has_line |= is_one_line(field);
    for (int64_t round = 0; round < rounds_of(field, head); round++) {
        for (const Field *child = field + 1; child < field->end; child = child->end)
            if (is_taken(child, head))
                write_field(writer, child);
        if (takes_cases)
            take_case(writer);
    }
}

static Bytes written(const Format *format, const Value *value, List *cases)
{
    Writer writer = {value, allocate((size_t)format->count * sizeof(int64_t)), .cases = cases};
    write_field(&writer, format->at);
    end_line(&writer);
    add_byte(&writer, '\0');
    free(writer.next);
    return (Bytes){writer.text.at, writer.text.size - 1};
}

Bytes write_value(const Format *format, const Value *value)
{
    return written(format, value, NULL);
}

List cases_in(const Format *format, const Value *value)
{
    List cases = {0};
    free(written(format, value, &cases).at);
    return cases;
}
