#pragma once

#include "core/text/source.h"

namespace gridwright {

/// A quoted string or a bare word of a list.
struct Scalar {
    std::string_view whole;
    std::string_view text;
    char quote = '\0';

    bool looksLikeRow() const;
    bool looksLikeCell() const;
};

/// Splits a list literal into tokens.
class LiteralScanner {
public:
    explicit LiteralScanner(Source& source) : m_source(source), m_rest(source.text()) {}

    std::string_view rest() const { return m_rest; }
    void moveTo(std::string_view rest) { m_rest = rest; }
    std::string_view take();

    /// Passes over prose up to the next bracket or opening quote; false at the end of the text.
    bool seekOpening();
    /// Passes over spaces, commas and comments, and returns them.
    std::string_view skipGap();

    bool atOpeningBracket() const;
    bool atQuote() const;
    Result<Scalar> takeScalar();

private:
    bool atComment() const;
    void skipLine();

    Source& m_source;
    std::string_view m_rest;
};

char closingBracket(char opening);

} // namespace gridwright
