#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

/// One row of a board as read from text: one symbol for each cell, and where each cell stood in the text.
class Row {
public:
    /// Stands for a cell that is not one ASCII character; `cell()` gives its text.
    static constexpr char other = '\x7F';
    /// Stands for a field with nothing in it.
    static constexpr char empty = ' ';

    /// A row with no cells yet, which will all lie within `text`.
    explicit Row(std::string_view text) : m_text(text) {}
    /// Makes a cell of each character that is not `ignored`. It stops one cell past the widest board.
    static Row ofCharacters(std::string_view text, std::string_view ignored = " \t");

    /// Adds a field of a list or a table, where `5.0` is 5 and `None` is empty.
    void addField(std::string_view field);
    void removeFirst();
    void truncate(std::size_t size);

    std::string_view text() const { return m_text; }
    const std::string& symbols() const { return m_symbols; }
    std::size_t size() const { return m_symbols.size(); }
    std::string_view cell(std::size_t x) const;

private:
    struct Extent {
        std::uint32_t offset;
        std::uint32_t length;
    };

    void add(char symbol, std::string_view where);

    std::string_view m_text;
    std::string m_symbols;
    /// Where each cell is in the text. It is empty if cell x is simply byte x.
    std::vector<Extent> m_extents;
};

using Rows = std::span<const Row>;

/// The length that most rows have, so that an error names the odd row even if that row comes first.
std::size_t usualWidth(Rows rows);

} // namespace gridwright
