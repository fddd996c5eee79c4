#include "core/maze/formats/picture.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

bool isMostlyDrawn(std::string_view line)
{
    line = trimmed(line);
    return static_cast<std::size_t>(std::ranges::count(line, ' ')) * 10 < line.size() * 3;
}

enum class Blank { EndsPicture, IsOpenRow, IsStray };

/// Decides what a blank line means. It may be a row of cells with no walls, so between picture lines of equal
/// length it ends the picture only if both look like borders.
Blank meaningOfBlank(const Picture& picture, const Lines& lines, PictureLines kinds)
{
    const std::string_view below = lines.ahead().next().value_or("");
    if (picture.lines.empty() || below.size() != picture.lines.back().size() || !kinds.isAny(below))
        return Blank::EndsPicture;
    const bool partsBorders = picture.lines.size() > 1 && lines.untrimmed().size() < below.size()
                              && isMostlyDrawn(below) && isMostlyDrawn(picture.lines.back());
    if (partsBorders)
        return Blank::EndsPicture;
    return picture.lines.size() % 2 == 1 && kinds.isPosts(below) ? Blank::IsOpenRow : Blank::IsStray;
}

/// Whether a line is part of the picture. Other text between two picture lines counts as a damaged line, so
/// that the format's reader reports it.
bool belongsTo(const Picture& picture, std::string_view line, const Lines& lines, PictureLines kinds)
{
    return kinds.isAny(line)
           || (!picture.lines.empty() && kinds.isAny(lines.ahead().next().value_or(""))
               && line.size() + 2 >= picture.lines.back().size() && !isComment(line)
               && !isLetter(codePointOf(firstCharacter(line))));
}

void removeIndentation(Picture& picture)
{
    std::size_t indentation = std::string_view::npos;
    for (const std::string_view line : picture.lines)
        indentation = std::min(indentation, line.find_first_not_of(spaces));
    for (std::string_view& line : picture.lines)
        line.remove_prefix(std::min(indentation, line.size()));
}

} // namespace

char Picture::at(Cell position) const
{
    const std::string_view line = lines[static_cast<std::size_t>(position.y)];
    return std::cmp_less(position.x, line.size()) ? line[static_cast<std::size_t>(position.x)] : ' ';
}

std::string_view Picture::placeOf(Cell position) const
{
    const std::string_view line = lines[static_cast<std::size_t>(position.y)];
    return firstCharacter(line.substr(std::min(static_cast<std::size_t>(position.x), line.size())));
}

Size Picture::size() const
{
    return {static_cast<int>(std::ranges::max(lines, {}, &std::string_view::size).size()),
            static_cast<int>(lines.size())};
}

Status scanPictures(Source& source, PictureLines kinds, const std::function<Status(Picture)>& found)
{
    Heading heading(source);
    Picture picture;
    const auto finish = [&]() -> Status {
        if (picture.lines.empty())
            return {};
        removeIndentation(picture);
        picture.caption = heading.take();
        return found(std::exchange(picture, {}));
    };

    Lines lines(source);
    while (const auto line = lines.next()) {
        const Blank blank = line->empty() ? meaningOfBlank(picture, lines, kinds) : Blank::EndsPicture;
        if (blank == Blank::IsStray) {
            source.warnOnce(*line, Message::tr("blank lines within a picture are passed over"));
            continue;
        }
        if (blank == Blank::IsOpenRow || (!line->empty() && belongsTo(picture, *line, lines, kinds))) {
            if (picture.lines.size() >= 2 * limits::textSide)
                return source.mazeTooLarge(*line);
            picture.lines.push_back(*line);
            continue;
        }
        if (const Status finished = finish(); !finished)
            return finished;
        if (!line->empty())
            heading.add(*line);
    }
    const Status finished = finish();
    heading.finish();
    return finished;
}

} // namespace gridwright
