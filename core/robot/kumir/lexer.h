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

/// Cuts a program into tokens, the last of which is `End`.
Result<std::vector<Token>> tokensOf(std::string_view program, Reading reading,
                                    std::vector<Diagnostic>& warnings);

/// The keywords, for an editor to colour and complete.
std::span<const std::string_view> keywords();

Failure errorAt(int line, Message message);

} // namespace gridwright::kumir
