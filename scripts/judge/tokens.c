#include "tokens.h"

#include <ctype.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The longer ones first. Any other character is a symbol by itself. */
static const char *const long_symbols[] = {"<<=", ">>=", ">>>", "===", "!==", "**=", "//=", "<<",
                                           ">>",  "<=",  ">=",  "==",  "!=",  "&&",  "||",  "++",
                                           "--",  "+=",  "-=",  "*=",  "/=",  "%=",  "&=",  "|=",
                                           "^=",  "->",  "::",  "**",  "//",  "=>",  ":=",  ".."};

typedef struct {
    Tokens tokens;
    const Language *language;
    int place, line;
    int *open; /* the brackets that are not closed yet */
    int depth;
    bool after_comment, in_directive;
} Scanner;

bool is_line_break(char c)
{
    return c == '\n' || c == '\r';
}

static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c > 127;
}

/* Python is the one with # for comments, and its blocks have no braces. */
static bool is_indented(const Language *language)
{
    return equal(language->comment, "#");
}

/* The length of the text up to the end of a mark, or all of it. */
static size_t length_through(const char *text, size_t from, const char *mark)
{
    const char *const found = strstr(text + from, mark);
    return found ? (size_t)(found - text) + strlen(mark) : strlen(text);
}

static size_t comment_length(const Language *language, const char *text)
{
    if (!is_indented(language) && starts_with(text, "/*"))
        return length_through(text, 2, "*/");
    return starts_with(text, language->comment) ? strcspn(text, "\r\n") : 0;
}

/* 0 if it is no string: an apostrophe can also start a lifetime in Rust. */
static size_t string_length(const char *text)
{
    if (starts_with(text, "R\"") && strchr(text, '('))
        return length_through(text, 2, format(")%.*s\"", (int)strcspn(text + 2, "("), text + 2));
    if (!strchr("\"'`", text[0]))
        return 0;
    const bool is_triple = text[1] == text[0] && text[2] == text[0];
    const size_t quotes = is_triple ? 3 : 1;
    for (size_t i = quotes; text[i]; i++) {
        if (strncmp(text + i, text, quotes) == 0)
            return i + quotes;
        if (text[i] == '\\' && text[i + 1])
            i += starts_with(text + i + 1, "\r\n") ? 2 : 1;
        else if (is_line_break(text[i]) && text[0] == '\'' && !is_triple)
            return 0;
    }
    return 0;
}

/* Up to the end of the header's name. */
static size_t include_length(const char *text)
{
    const size_t name = strcspn(text, "<\"\r\n");
    if (text[name] != '<' && text[name] != '"')
        return name;
    const size_t last = name + 1 + strcspn(text + name + 1, ">\"\r\n");
    return text[last] && !is_line_break(text[last]) ? last + 1 : last;
}

static size_t number_length(const char *text)
{
    size_t length = 1;
    while (is_word_character(text[length]) || (text[length] == '.' && text[length + 1] != '.') ||
           (text[length] == '\'' && isdigit((unsigned char)text[length + 1])))
        length++;
    return length;
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (is_word_character(text[length]))
        length++;
    return length;
}

static size_t symbol_length(const char *text)
{
    for (int i = 0; i < LENGTH(long_symbols); i++)
        if (starts_with(text, long_symbols[i]))
            return strlen(long_symbols[i]);
    return 1;
}

static void advance(Scanner *scanner, size_t length)
{
    for (; length > 0; length--) {
        const char *const c = scanner->tokens.source + scanner->place++;
        scanner->line += c[0] == '\n' || (c[0] == '\r' && c[1] != '\n');
    }
}

static char open_bracket(const Scanner *scanner)
{
    if (scanner->depth == 0)
        return '{';
    return scanner->tokens.at[scanner->open[scanner->depth - 1]].text[0];
}

/* Whether statements can stand here, as they cannot within round or square brackets. */
static bool is_among_statements(const Scanner *scanner)
{
    return is_indented(scanner->language) ? scanner->depth == 0 : open_bracket(scanner) == '{';
}

static const Token *last_token(const Scanner *scanner)
{
    static const Token nothing = {.kind = END, .text = ";"};
    return scanner->tokens.count ? &scanner->tokens.at[scanner->tokens.count - 1] : &nothing;
}

static bool starts_statement(const Scanner *scanner)
{
    const Token *const last = last_token(scanner);
    if (last->kind == END)
        return true;
    const bool opens_block = is_indented(scanner->language)
                                 ? equal(last->text, ":")
                                 : equal(last->text, "{") || equal(last->text, "}");
    return opens_block && is_among_statements(scanner);
}

static void push(Scanner *scanner, Kind kind, int start, int end)
{
    Tokens *const tokens = &scanner->tokens;
    const char *const text =
        kind == END ? ";" : copy_of(tokens->source + start, (size_t)(end - start));
    const Token token = {.kind = kind,
                         .text = text,
                         .start = start,
                         .end = end,
                         .line = scanner->line,
                         .within = open_bracket(scanner),
                         .after_comment = scanner->after_comment,
                         .starts_statement = starts_statement(scanner)};
    if (kind == SYMBOL && strchr(")]}", text[0]) && scanner->depth > 0)
        tokens->at[scanner->open[--scanner->depth]].partner = tokens->count;
    if (kind == SYMBOL && strchr("([{", text[0]))
        scanner->open[scanner->depth++] = tokens->count;
    tokens->at = grown(tokens->at, tokens->count, sizeof(Token));
    tokens->at[tokens->count++] = token;
}

static void take(Scanner *scanner, Kind kind, size_t length)
{
    push(scanner, kind, scanner->place, scanner->place + (int)length);
    advance(scanner, length);
    scanner->after_comment = false;
}

/* As in Go, a line can only end a statement after a value. */
static void end_line(Scanner *scanner)
{
    const Token *const last = last_token(scanner);
    const bool is_value = last->kind != SYMBOL || matches(last->text, "^([])}]|\\+\\+|--)$");
    const bool can_end = scanner->language->ends_at_lines && is_among_statements(scanner);
    if (last->kind != END && (scanner->in_directive || (can_end && is_value))) {
        const bool after_comment = scanner->after_comment;
        scanner->after_comment = false; /* the END stands before any comment on its line */
        push(scanner, END, last->end, last->end);
        scanner->after_comment = after_comment;
    }
    scanner->in_directive = false;
}

static void scan_next(Scanner *scanner)
{
    const char *const text = scanner->tokens.source + scanner->place;
    const size_t comment = comment_length(scanner->language, text);
    const size_t string = string_length(text);
    if (comment > 0) {
        advance(scanner, comment);
        scanner->after_comment = true;
    } else if (text[0] == '\\' && is_line_break(text[1])) {
        advance(scanner, starts_with(text, "\\\r\n") ? 3 : 2);
    } else if (isspace((unsigned char)text[0])) {
        if (is_line_break(text[0]))
            end_line(scanner);
        advance(scanner, 1);
    } else if (text[0] == '#') {
        const bool is_include = starts_with(text + 1 + strspn(text + 1, " \t"), "include");
        take(scanner, is_include ? STRING : SYMBOL, is_include ? include_length(text) : 1);
        scanner->in_directive = true;
    } else if (string > 0) {
        take(scanner, STRING, string);
    } else if (isdigit((unsigned char)text[0])) {
        take(scanner, NUMBER, number_length(text));
    } else if (is_word_character(text[0])) {
        take(scanner, NAME, name_length(text));
    } else {
        take(scanner, text[0] == ';' && is_among_statements(scanner) ? END : SYMBOL,
             symbol_length(text));
    }
}

Tokens read_tokens(Entry entry)
{
    static const Language script = {.comment = "#", .ends_at_lines = true};
    char *const source = copy_of(entry.source.at, entry.source.size);
    for (size_t i = 0; i < entry.source.size; i++)
        if (source[i] == '\0')
            source[i] = '?';
    Scanner scanner = {.tokens = {.source = source},
                       .language = entry.language ? entry.language : &script,
                       .place = starts_with(source, BYTE_ORDER_MARK) ? 3 : 0,
                       .line = 1,
                       .open = allocate(entry.source.size * sizeof(int))};
    while (source[scanner.place])
        scan_next(&scanner);
    end_line(&scanner);
    push(&scanner, END, scanner.place, scanner.place);
    scanner.tokens.count--;
    free(scanner.open);
    return scanner.tokens;
}

const char *without_comments(Tokens tokens)
{
    List parts = {0};
    for (int i = 0; i < tokens.count; i++) {
        const Token *const token = &tokens.at[i];
        const Token *const before = i > 0 ? token - 1 : token;
        if (token->line > before->line)
            add(&parts, "\n");
        else if (token->start > before->end)
            add(&parts, " ");
        add(&parts, token->start < token->end ? token->text : "");
    }
    return joined(parts, "");
}
