#include "ui/paint/lettering.h"

#include <QFontMetrics>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace gridwright {

namespace {

bool hasInk(const QImage& image, int x, int y)
{
    return image.valid(x, y) && qGray(image.pixel(x, y)) < 128;
}

QImage whiteImage(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

QRect inkBoundsOf(const QImage& image, const QRect& within)
{
    QRect bounds;
    for (int y = within.top(); y <= within.bottom(); ++y) {
        for (int x = within.left(); x <= within.right(); ++x) {
            if (hasInk(image, x, y))
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

/// A long line is broken after the space or hyphen that is nearest to its middle, or else in the middle.
QStringList linesOfWords(const QString& words)
{
    constexpr qsizetype mostLetters = 200;
    constexpr qsizetype longestLine = 6;
    const QString text = words.left(mostLetters).normalized(QString::NormalizationForm_C).trimmed();
    if (text.contains('\n') || text.size() <= longestLine)
        return text.split('\n');
    const qsizetype middle = (text.size() + 1) / 2;
    std::optional<qsizetype> cut;
    for (qsizetype at = 1; at < text.size(); ++at) {
        if ((text[at - 1] == ' ' || text[at - 1] == '-')
            && (!cut || std::abs(at - middle) < std::abs(*cut - middle)))
            cut = at;
    }
    if (!cut) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
        letters.setPosition(middle - 1);
        cut = letters.toNextBoundary();
    }
    return {text.left(*cut), text.mid(*cut)};
}

/// Joins the letters on either side of a blank column. The bridge meets the middle of a stroke where it can,
/// since at a stroke's end it would look like a part of it.
void addBridge(QImage& line, int column, bool isHigh)
{
    std::optional<std::pair<int, QRect>> best;
    const QRect letters = inkBoundsOf(line, line.rect());
    for (int y = letters.top(); y <= letters.bottom(); ++y) {
        const auto endToward = [&](int step) {
            int x = column;
            while (line.valid(x, y) && !hasInk(line, x, y))
                x += step;
            return x;
        };
        const int left = endToward(-1);
        const int right = endToward(1);
        if (left < 0 || right >= line.width())
            continue;
        int cost = 4 * (right - left) + std::abs(y - letters.top() - letters.height() * (isHigh ? 2 : 3) / 4);
        for (const int beside : {y - 1, y + 1}) {
            cost += hasInk(line, left, beside) && hasInk(line, right, beside) ? 0 : 8;
            cost += inkBoundsOf(line, {left + 1, beside, right - left - 1, 1}).isNull() ? 0 : 40;
        }
        if (!best || cost < best->first)
            best.emplace(cost, QRect(left, y, right - left, 1));
    }
    if (best)
        QPainter(&line).fillRect(best->second, Qt::black);
}

/// Lifts a letter's dots or its accent clear of it, and hangs each on a bridge of its own.
void liftMarks(QImage& line, const QRect& letter, int gap)
{
    const auto isBlank = [&](const QRect& part) { return inkBoundsOf(line, part).isNull(); };
    const auto rowAt = [&letter](int y) { return QRect(letter.left(), y, letter.width(), 1); };
    int marksEnd = letter.top();
    while (marksEnd <= letter.bottom() && !isBlank(rowAt(marksEnd)))
        ++marksEnd;
    int bodyTop = marksEnd;
    while (bodyTop <= letter.bottom() && isBlank(rowAt(bodyTop)))
        ++bodyTop;
    if (bodyTop > letter.bottom())
        return;
    QRect marks(letter.left(), letter.top(), letter.width(), marksEnd - letter.top());
    const QImage lifted = line.copy(marks);
    QPainter painter(&line);
    painter.fillRect(marks, Qt::white);
    marks.moveBottom(std::min(marks.bottom(), bodyTop - gap - 1));
    painter.drawImage(marks.topLeft(), lifted);
    for (int x = marks.left(), first = x; x <= marks.right() + 1; ++x) {
        if (x <= marks.right() && hasInk(line, x, marks.bottom()))
            continue;
        const QRect below =
            inkBoundsOf(line, {(first + x - 1) / 2, bodyTop, 1, letter.bottom() - bodyTop + 1});
        if (x > first && !below.isNull())
            painter.fillRect(below.left(), marks.bottom(), 1, below.top() - marks.bottom(), Qt::black);
        first = x + 1;
    }
}

/// The font's own hints fit its letters to whole pixels, and keep their holes and dots.
QImage lineOfLetters(const QString& text, int size)
{
    const int gap = std::max(2, (size + 1) / 6);
    QFont font;
    font.setPixelSize(size);
    font.setBold(true);
    font.setKerning(false);
    font.setHintingPreference(QFont::PreferFullHinting);
    font.setStyleStrategy(QFont::NoAntialias);
    // Letters are set far apart, so that the room between two can be told from that within one.
    font.setLetterSpacing(QFont::AbsoluteSpacing, size);
    QImage spaced = whiteImage({QFontMetrics(font).horizontalAdvance(text) + 2 * size, 2 * size});
    QPainter painter(&spaced);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(size, 3 * size / 2, text);
    painter.end();

    QImage line = whiteImage(spaced.size());
    QList<int> gaps;
    painter.begin(&line);
    for (int x = 0, blank = 0, next = 0; x < spaced.width(); ++x) {
        if (inkBoundsOf(spaced, {x, 0, 1, spaced.height()}).isNull()) {
            ++blank;
            continue;
        }
        if (next > 0 && blank > 0) {
            gaps << next;
            next += blank > 2 * size ? 2 * gap : std::min(blank, gap);
        }
        blank = 0;
        painter.drawImage(next++, 0, spaced, x, 0, 1, spaced.height());
    }
    painter.end();
    for (int left = 0; const int right : gaps + QList{line.width()}) {
        if (const QRect letter = inkBoundsOf(line, {left, 0, right - left, line.height()}); !letter.isNull())
            liftMarks(line, letter, std::max(2, size / 8));
        left = right;
    }
    const QRect ink = inkBoundsOf(line, line.rect());
    if (ink.isNull())
        return {};
    line = line.copy(ink);
    // Bridges lie high and low in turn, so that the route has to cross each letter.
    for (bool isHigh = false; const int column : std::as_const(gaps))
        addBridge(line, column, std::exchange(isHigh, !isHigh));
    return line;
}

} // namespace

QImage letteringOf(const QString& words, int letterSize)
{
    // A letter that no font has would be drawn as an empty box.
    const QFontMetrics metrics{QFont()};
    if (std::ranges::any_of(words.toUcs4(), [&metrics](uint letter) {
            return QChar::isLetter(letter) && !metrics.inFontUcs4(letter);
        }))
        return {};
    const int gap = std::max(2, letterSize / 6);
    QList<QImage> lines;
    QSize size(0, -gap);
    for (const QString& text : linesOfWords(words)) {
        if (const QImage line = lineOfLetters(text.trimmed(), letterSize); !line.isNull()) {
            lines << line;
            size = {std::max(size.width(), line.width()), size.height() + gap + line.height()};
        }
    }
    if (lines.isEmpty())
        return {};
    QImage image = whiteImage(size);
    QPainter painter(&image);
    for (int y = 0; const QImage& line : std::as_const(lines)) {
        painter.drawImage((size.width() - line.width()) / 2, y, line);
        y += line.height() + gap;
    }
    painter.end();
    return image;
}

QImage letteringWithin(const QString& words, QSize room)
{
    // Larger letters lose nothing if they are scaled.
    constexpr int mostLetterSize = 64;
    const QImage usual = letteringOf(words, usualLetterSize);
    if (usual.isNull())
        return {};
    const double scale = std::min(1.0 * room.width() / usual.width(), 1.0 * room.height() / usual.height());
    for (int size = std::clamp(qRound(scale * usualLetterSize) + 2, leastLetterSize, mostLetterSize);;
         --size) {
        const QImage image = letteringOf(words, size);
        if (size == leastLetterSize || image.size().boundedTo(room) == image.size())
            return image;
    }
}

} // namespace gridwright
