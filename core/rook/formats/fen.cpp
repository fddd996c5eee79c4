#include "core/rook/formats/fen.h"

#include "core/rook/rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

bool isRank(std::string_view text)
{
    return text.size() <= 9 && consistsOf(text, "123456789.pnbrqkPNBRQK");
}

std::vector<std::string_view> splitAt(std::string_view text,
                                      std::initializer_list<std::string_view> separators)
{
    std::vector<std::string_view> parts;
    const char* start = text.begin();
    for (std::string_view rest = text; parts.size() < 40;) {
        const auto* found =
            std::ranges::find_if(separators, [rest](auto each) { return rest.starts_with(each); });
        if (found == separators.end() && !rest.empty()) {
            rest.remove_prefix(1);
            continue;
        }
        if (start != rest.begin())
            parts.emplace_back(start, rest.begin());
        if (rest.empty())
            break;
        rest.remove_prefix(found->size());
        start = rest.begin();
    }
    return parts;
}

/// A placement ends at a space, which a link writes as `_`, `+` or `%20`.
std::vector<std::string_view> fieldsOfLink(std::string_view line)
{
    return splitAt(line, {" ", "\t", "_", "+", "%20", "%3D", "?", "=", "&", "\"", "'", ",", ";", "[", "]"});
}

bool isPgnTag(std::string_view line)
{
    return line.starts_with('[') && line.ends_with("\"]") && line.size() > 4
           && isLetter(codePointOf(line.substr(1, 1)));
}

/// The ranks of the placement on a line, damaged ones too; none if the line has no placement.
std::vector<std::string_view> ranksOn(std::string_view line)
{
    constexpr std::size_t leastIntact = 4;
    if (std::ranges::count(line, '/') + std::ranges::count(line, '%') < 3)
        return {};
    for (const std::string_view word : fieldsOfLink(line.substr(0, 1000))) {
        std::vector<std::string_view> ranks = splitAt(word, {"/", "%2F", "%2f"});
        if (std::cmp_less(std::ranges::count_if(ranks, isRank), leastIntact))
            continue;
        // In a URL, the host and the path come before the ranks and are dropped.
        if (word.contains("://") || ranks.front().contains(".org") || ranks.front().contains(".com"))
            ranks.erase(ranks.begin(), std::ranges::find_if(ranks, isRank));
        return ranks;
    }
    return {};
}

Status readRank(std::string_view rank, int y, RookBoard& board, Source& source)
{
    int x = 0;
    for (std::string_view rest = rank; !rest.empty() && x < 100;) {
        const std::string_view symbol = takeCharacter(rest);
        if (symbol.front() >= '1' && symbol.front() <= '9') {
            x += symbol.front() - '0';
        } else if (const Cell square{x++, y}; square.x < RookBoard::side) {
            const Result<Piece> piece = readPiece(symbol, square, source);
            if (!piece)
                return failure(piece);
            board.set(square, *piece);
        }
    }
    if (x == RookBoard::side)
        return {};
    return source.error(
        rank, Message::tr("rank %1 has %n square(s); expected 8", nullptr, x).arg(RookBoard::side - y));
}

Result<RookBoard> readPlacement(const std::vector<std::string_view>& ranks, Source& source)
{
    if (ranks.size() != RookBoard::side) {
        return source.error(spanning(ranks.front(), ranks.back()),
                            Message::tr("found %n rank(s); expected 8, parted by slashes", nullptr,
                                        static_cast<int>(ranks.size())));
    }
    RookBoard board;
    for (int y = 0; const std::string_view rank : ranks) {
        if (const Status read = readRank(rank, y++, board, source); !read)
            return failure(read);
    }
    return board;
}

} // namespace

Fit recogniseFen(const Sample& sample)
{
    for (const std::string_view line : sample.lines) {
        if (!isComment(line) && !ranksOn(line).empty())
            return {Fit::Certain};
        if (!isHeadingLine(line))
            break;
    }
    return noFit(Message::tr("it has no ranks parted by slashes"));
}

Status readFen(Source& source, const Sink<RookBoard>& sink)
{
    Heading heading(source);
    Layout& layout = source.layout();
    bool isGame = false;
    Lines lines(source);
    while (const auto line = lines.next()) {
        const auto ranks = isComment(*line) ? std::vector<std::string_view>() : ranksOn(*line);
        isGame = isGame || isPgnTag(trimmed(*line));
        if (ranks.empty() && isGame && !line->empty() && !trimmed(*line).starts_with("[FEN ")) {
            source.skip(*line);
            continue;
        }
        if (ranks.empty()) {
            const bool isTitle =
                isComment(*line) || (!isGame && isHeadingLine(*line) && std::ranges::count(*line, '/') < 3);
            if (isTitle)
                heading.add(*line);
            else if (!line->empty())
                return source.error(
                    *line, Message::tr("found %1; expected 8 ranks parted by slashes").arg(inQuotes(*line)));
            continue;
        }

        const Result<RookBoard> board = readPlacement(ranks, source);
        if (!board)
            return failure(board);
        // The text around the placement is kept for writing back, provided that it is the same on every line.
        const std::string_view lead(line->begin(), ranks.front().begin());
        const std::string_view tail(ranks.back().end(), line->end());
        if (const auto more = ranksOn(tail); !more.empty())
            return source.error(more.front(),
                                Message::tr("a second board starts here; expected one board a line"));
        if (!layout.tail) {
            layout.lead = lead;
            layout.tail = tail;
        } else if (lead != layout.lead || tail != *layout.tail) {
            source.leaveOut(Leftover::ExtraFields);
        }
        if (const Status added = sink(*board, *line, heading.take()); !added)
            return added;
    }
    heading.finish();
    if (source.leftovers().contains(Leftover::ExtraFields)) {
        layout.lead.clear();
        layout.tail.reset();
    }
    return {};
}

Status writeFen(const RookBoard& board, const Layout& layout, Output& out)
{
    out << layout.lead;
    for (int y = 0; y < RookBoard::side; ++y) {
        std::string rank;
        for (const char symbol : rowText(board, y)) {
            if (symbol == '.' && !rank.empty() && isDigit(rank.back()))
                ++rank.back();
            else
                rank += symbol == '.' ? '1' : symbol;
        }
        out << (y > 0 ? "/" : "") << rank;
    }
    out << layout.tail.value_or(" w - - 0 1") << '\n';
    return {};
}

} // namespace gridwright
