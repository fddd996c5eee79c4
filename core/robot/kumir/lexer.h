#pragma once

#include "core/text/diagnostic.h"

#include <span>
#include <string>
#include <vector>

namespace gridwright::kumir {

struct Token {
    enum class Kind { Keyword, Name, Integer, Real, Text, Symbol, LineEnd, End };

    Kind kind = Kind::End;
    /// A name has single spaces between its words, and a text is without its quotes.
    std::string text{};
    int line = 0;
    /// Where a keyword stands in the program, in bytes.
    std::size_t start = 0;
    std::size_t end = 0;
    /// Whether `не` stood between the words of a name.
    bool isNegated = false;

    bool is(std::string_view word) const
    {
        return (kind == Kind::Keyword || kind == Kind::Symbol) && text == word;
    }
};

/// A forgiving reading also takes what a word processor does to an exam answer: capital letters, bullets, and
/// several commands on a line.
enum class Reading { Strict, Forgiving };

struct Scan {
    /// The last is `End`.
    std::vector<Token> tokens;
    std::vector<Diagnostic> warnings{};
    /// The first thing that is no token. The rest of its line is left out.
    std::optional<Diagnostic> fault{};
};

Scan scan(std::string_view program, Reading reading);

/// Whether a token is a word such as `цел` or `целтаб`, after which a name is declared.
bool namesType(const Token& token);

/// The keywords, for an editor to colour and complete.
std::span<const std::string_view> keywords();

Failure errorAt(int line, Message message);
/// Adds a warning, unless there are many already or the line has one.
void warnAt(int line, Message message, std::vector<Diagnostic>& warnings);
/// Says of something that runs here that it would not in KuMir.
Message refusedByKumir(Message why);

} // namespace gridwright::kumir
