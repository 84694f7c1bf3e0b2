#include "tokens.h"

#include <ctype.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The longer ones first. Any other character is a symbol by itself. */
static const char *const long_symbols[] = {
    ">>>=", "<<=", ">>=", ">>>", "===", "!==", "**=", "//=", "<<", ">>", "<=",
    ">=",   "==",  "!=",  "&&",  "||",  "++",  "--",  "+=",  "-=", "*=", "/=",
    "%=",   "&=",  "|=",  "^=",  "->",  "::",  "**",  "//",  "=>", ":=", ".."};

typedef struct {
    Tokens tokens;
    const Language *language;
    int place, line;
    int *open; /* the brackets that are not closed yet */
    int depth;
    bool after_comment, in_directive;
    bool has_open_string; /* one was never closed, so no later one is looked for over lines */
} Scanner;

bool is_line_break(char c)
{
    return c == '\n' || c == '\r';
}

static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c > 127;
}

static bool has_syntax(const Language *language, const char *feature)
{
    return contains(language->syntax, feature);
}

/* The length of the text up to the end of a mark, or all of it. */
static size_t length_through(const char *text, size_t from, const char *mark)
{
    const char *const found = strstr(text + from, mark);
    return found ? (size_t)(found - text) + strlen(mark) : strlen(text);
}

static size_t nested_comment_length(const char *text)
{
    size_t length = 2;
    for (int depth = 1; depth > 0 && text[length];) {
        const int change = starts_with(text + length, "/*") - starts_with(text + length, "*/");
        depth += change;
        length += change ? 2 : 1;
    }
    return length;
}

static size_t comment_length(const Language *language, const char *text)
{
    if (starts_with(text, "/*") && !equal(language->comment, "#"))
        return has_syntax(language, "nested-comments") ? nested_comment_length(text)
                                                       : length_through(text, 2, "*/");
    return starts_with(text, language->comment) ? strcspn(text, "\r\n") : 0;
}

/* C++'s R"mark(...)mark", or Rust's r#"..."#, with any letters that they may have in front. */
static size_t raw_string_length(const Language *language, const char *text)
{
    enum { LONGEST_OPENING = 24 };
    const size_t letters = strspn(text, "uU8LRbr");
    if (letters == 0 || (text[letters] != '"' && text[letters] != '#'))
        return 0;
    const char *const opening = format("%.*s", LONGEST_OPENING, text);
    if (has_syntax(language, "raw-brackets") && matches(opening, "^(u8|[uUL])?R\"[^ ()\"]*\\(")) {
        const char *const mark = opening + letters + 1;
        return length_through(text, letters + 1, format(")%.*s\"", (int)strcspn(mark, "("), mark));
    }
    if (has_syntax(language, "raw-hashes") && matches(opening, "^b?r#*\"")) {
        const size_t hashes = strspn(text + letters, "#");
        return length_through(text, letters + hashes + 1,
                              format("\"%.*s", (int)hashes, text + letters));
    }
    return 0;
}

/* In Rust an apostrophe before a name starts a lifetime, unless it is closed at once. */
static bool is_lifetime(const Language *language, const char *text)
{
    const bool starts_name = isalpha((unsigned char)text[1]) || text[1] == '_';
    return text[0] == '\'' && starts_name && text[2] != '\'' && has_syntax(language, "lifetimes");
}

/* 0 if it is never closed. */
static size_t quoted_length(const char *text, bool may_span_lines)
{
    const bool is_triple = text[1] == text[0] && text[2] == text[0];
    const size_t quotes = is_triple ? 3 : 1;
    for (size_t i = quotes; text[i]; i++) {
        if (strncmp(text + i, text, quotes) == 0)
            return i + quotes;
        if (text[i] == '\\' && text[i + 1])
            i += starts_with(text + i + 1, "\r\n") ? 2 : 1;
        else if (is_line_break(text[i]) && (!may_span_lines || (text[0] == '\'' && !is_triple)))
            return 0;
    }
    return 0;
}

/* JavaScript's /.../, where a slash between square brackets does not close it. */
static size_t regex_length(const char *text)
{
    enum { LONGEST_REGEX = 500 };
    bool in_class = false;
    for (size_t i = 1; i < LONGEST_REGEX && text[i] && !is_line_break(text[i]); i++) {
        if (text[i] == '/' && !in_class)
            return i + 1;
        if (text[i] == '\\' && text[i + 1])
            i++;
        else if (text[i] == '[' || text[i] == ']')
            in_class = text[i] == '[';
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
           (text[length] == '\'' && isalnum((unsigned char)text[length + 1])))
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
        if (text[0] == long_symbols[i][0] && starts_with(text, long_symbols[i]))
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
    return scanner->language->is_indented ? scanner->depth == 0 : open_bracket(scanner) == '{';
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
    const bool opens_block = scanner->language->is_indented
                                 ? equal(last->text, ":")
                                 : equal(last->text, "{") || equal(last->text, "}");
    return opens_block && is_among_statements(scanner);
}

static void push(Scanner *scanner, Kind kind, int start, int end)
{
    Tokens *const tokens = &scanner->tokens;
    const char *text = kind == END ? ";" : copy_of(tokens->source + start, (size_t)(end - start));
    if (kind == STRING && text[0] == '#')
        text = joined(split(text, " \t"), "");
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
    APPEND(tokens, token);
}

static void take(Scanner *scanner, Kind kind, size_t length)
{
    push(scanner, kind, scanner->place, scanner->place + (int)length);
    advance(scanner, length);
    scanner->after_comment = false;
}

static bool follows_value(const Scanner *scanner)
{
    const Token *const last = last_token(scanner);
    if (last->kind == SYMBOL)
        return strchr(")]}", last->text[0]) || equal(last->text, "++") || equal(last->text, "--");
    return last->kind != END;
}

static size_t string_length(Scanner *scanner, const char *text)
{
    const Language *const language = scanner->language;
    if (text[0] == '/' && has_syntax(language, "regexes")) {
        const bool divides = follows_value(scanner) && !equal(last_token(scanner)->text, "return");
        return divides ? 0 : regex_length(text);
    }
    if (!strchr("\"'`", text[0]) || is_lifetime(language, text))
        return raw_string_length(language, text);
    const size_t length = quoted_length(text, !scanner->has_open_string);
    scanner->has_open_string |= length == 0 && text[0] != '\'';
    return length;
}

/* As in Go, a line can only end a statement after a value. */
static void end_line(Scanner *scanner)
{
    const Token *const last = last_token(scanner);
    const bool can_end = scanner->language->ends_at_lines && is_among_statements(scanner);
    if (last->kind != END && (scanner->in_directive || (can_end && follows_value(scanner)))) {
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
    const size_t string = comment > 0 ? 0 : string_length(scanner, text);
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

Tokens read_tokens(Source file)
{
    static const Language script = {.comment = "#", .ends_at_lines = true, .is_indented = true};
    char *const source = copy_of(file.text.at, file.text.size);
    for (size_t i = 0; i < file.text.size; i++)
        if (source[i] == '\0')
            source[i] = '?';
    Scanner scanner = {.tokens = {.source = source},
                       .language = file.language ? file.language : &script,
                       .place = starts_with(source, BYTE_ORDER_MARK) ? 3 : 0,
                       .line = 1,
                       .open = allocate(file.text.size * sizeof(int))};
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
